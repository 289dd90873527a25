import { Decimal } from 'decimal.js';
import { scaleCents, ZERO_CENTS, type Cents } from '@/shared/lib/money';
import type { Deal } from '../schema/deal';
import type { Case } from './case';
import { mostAtLtv } from './security';

export interface Premium {
  cents: Cents;
  bandPercent: number;
  surchargePercent: number;
  taxPercent: number;
  taxCents: Cents;
}

export const NO_PREMIUM: Premium = {
  cents: ZERO_CENTS,
  bandPercent: 0,
  surchargePercent: 0,
  taxPercent: 0,
  taxCents: ZERO_CENTS,
};

export const hasBorrowedDownPayment = ({ downPayment }: Deal): boolean =>
  downPayment.some(({ origin, amountCents }) => origin === 'borrowed' && Boolean(amountCents));

/** The tax is paid at closing, so that day's rate applies once it is known. */
function premiumTaxPercent({ deal, policy }: Case): number {
  const day = deal.closingDate ?? policy.asOf ?? policy.effectiveFrom;
  const inForce = policy.premiumTax.rates
    .filter(({ province, from = '' }) => province === deal.property.province && from <= day)
    .toSorted((a, b) => (a.from ?? '').localeCompare(b.from ?? ''));
  return inForce.at(-1)?.percent ?? 0;
}

/** Past the last band the loan is in breach anyway, and is priced at that band. */
export function premiumOn(given: Case, loan: number, securedCents: number, lendingValue: number): Premium {
  const { bands, surchargeBeyondMonths, surchargePercent: surcharge } = given.policy.premium;
  const band =
    bands.find(({ upToLtvPercent }) => securedCents <= mostAtLtv(lendingValue, upToLtvPercent)) ?? bands.at(-1);
  if (!band) return NO_PREMIUM;
  const bandPercent = hasBorrowedDownPayment(given.deal) ? band.borrowedDownPaymentPremiumPercent : band.premiumPercent;
  const surchargePercent =
    (given.deal.loan.amortizationMonths ?? 0) > surchargeBeyondMonths.value ? surcharge.value : 0;
  const cents = scaleCents(loan, new Decimal(bandPercent).plus(surchargePercent), 100);
  const taxPercent = premiumTaxPercent(given);
  return { cents, bandPercent, surchargePercent, taxPercent, taxCents: scaleCents(cents, taxPercent, 100) };
}

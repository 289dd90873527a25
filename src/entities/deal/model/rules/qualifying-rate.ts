import { Decimal } from 'decimal.js';
import { sumCents } from '@/shared/lib/money';
import type { Deal } from '../schema/deal';
import type { Case } from './case';

/**
 * No more money and no longer to repay than the mortgage being moved. What isn't entered yet doesn't count against
 * it, but is listed as missing, so no decision rests on the assumption.
 */
export function isLikeForLike({ purpose, charges, loan }: Deal, loanCents: number): boolean {
  if (purpose !== 'switch') return false;
  const paidOut = charges.filter((charge) => charge.paidOut);
  if (paidOut.length === 0) return true;
  const moved = paidOut.filter(({ kind }) => kind === 'mortgage');
  return (
    loanCents <= sumCents(moved.map(({ balanceCents }) => balanceCents ?? 0)) &&
    moved.every(
      ({ remainingAmortizationMonths = Infinity }) => (loan.amortizationMonths ?? 0) <= remainingAmortizationMonths,
    )
  );
}

export function qualifyingRate({ deal, policy }: Case, isStraightSwitch: boolean): number | null {
  const { ratePercent } = deal.loan;
  if (ratePercent === undefined) return null;
  if (isStraightSwitch) return ratePercent;
  const { bufferPercent, floorPercent } = policy.qualifyingRate;
  return Decimal.max(new Decimal(ratePercent).plus(bufferPercent.value), floorPercent.value).toNumber();
}

import { Decimal } from 'decimal.js';
import { roundToCents, scaleCents, type Cents } from '@/shared/lib/money';
import type { Compounding, Frequency } from '../schema/vocabulary';

/** How often each frequency pays, and what fraction of the monthly payment. */
export const FREQUENCIES: Record<Frequency, { perYear: number; times: number; over: number }> = {
  monthly: { perYear: 12, times: 1, over: 1 },
  semi_monthly: { perYear: 24, times: 1, over: 2 },
  biweekly: { perYear: 26, times: 12, over: 26 },
  weekly: { perYear: 52, times: 12, over: 52 },
  accelerated_biweekly: { perYear: 26, times: 1, over: 2 },
  accelerated_weekly: { perYear: 52, times: 1, over: 4 },
};

export const COMPOUNDINGS_PER_YEAR: Record<Compounding, number> = { semi_annual: 2, monthly: 12 };

// Decimal powers are slow, and the search for the largest loan asks for the same few many times a keystroke.
const powers = new Map<string, Decimal>();

function remembered(key: string, compute: () => Decimal): Decimal {
  if (powers.size > 1000) powers.clear();
  const value = powers.get(key) ?? compute();
  powers.set(key, value);
  return value;
}

/** The rate for one of `perYear` equal periods that compounds to the same yearly rate. */
export function periodicRate(ratePercent: number, compounding: Compounding, perYear: number): Decimal {
  const compoundings = COMPOUNDINGS_PER_YEAR[compounding];
  return remembered(`rate ${ratePercent} ${compounding} ${perYear}`, () =>
    new Decimal(ratePercent)
      .div(100 * compoundings)
      .plus(1)
      .pow(new Decimal(compoundings).div(perYear))
      .minus(1),
  );
}

export function monthlyPayment(
  principal: number,
  ratePercent: number,
  months: number,
  compounding: Compounding,
): Cents {
  const rate = periodicRate(ratePercent, compounding, 12);
  if (rate.isZero()) return scaleCents(principal, 1, months);
  const factor = remembered(`factor ${ratePercent} ${compounding} ${months}`, () =>
    rate.div(new Decimal(1).minus(rate.plus(1).pow(-months))),
  );
  return roundToCents(factor.times(principal));
}

/** Lenders round the monthly payment first, then divide it. */
export function paymentAt(frequency: Frequency, monthly: Cents): Cents {
  const { times, over } = FREQUENCIES[frequency];
  return scaleCents(monthly, times, over);
}

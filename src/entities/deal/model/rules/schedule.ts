import { addDays, addMonths, type CalendarDate } from '@/shared/lib/calendar-date';
import { cents, roundToCents } from '@/shared/lib/money';
import type { Figures, ScheduleRow } from '../figures';
import type { Deal } from '../schema/deal';
import { FREQUENCIES, periodicRate } from './payment';

function dueDate(closing: CalendarDate, perYear: number, number: number): CalendarDate {
  if (perYear === 12) return addMonths(closing, number);
  if (perYear === 24) return addDays(addMonths(closing, Math.floor(number / 2)), (number % 2) * 15);
  return addDays(closing, (number * 364) / perYear);
}

/** Every payment until the loan is repaid, or for its first `months`. The last one settles what rounding left. */
export function paymentSchedule(
  { loan, closingDate }: Pick<Deal, 'loan' | 'closingDate'>,
  { totalLoanCents, paymentCents }: Pick<Figures, 'totalLoanCents' | 'paymentCents'>,
  months = Infinity,
): ScheduleRow[] {
  const { ratePercent, amortizationMonths } = loan;
  if (totalLoanCents === null || paymentCents === null || ratePercent === undefined || !amortizationMonths) return [];
  const { perYear } = FREQUENCIES[loan.frequency];
  const rate = periodicRate(ratePercent, loan.compounding, perYear);
  const paymentsIn = (span: number): number => Math.max(1, Math.round((span * perYear) / 12));

  const rows: ScheduleRow[] = [];
  let balanceCents = totalLoanCents;
  for (let number = 1; balanceCents > 0 && number <= paymentsIn(months); number += 1) {
    const interestCents = roundToCents(rate.times(balanceCents));
    const due = number === paymentsIn(amortizationMonths) ? balanceCents : Math.max(0, paymentCents - interestCents);
    const principalCents = cents(Math.min(balanceCents, due));
    balanceCents = cents(balanceCents - principalCents);
    rows.push({
      number,
      date: closingDate ? dueDate(closingDate, perYear, number) : null,
      year: Math.ceil(number / perYear),
      paymentCents: cents(interestCents + principalCents),
      interestCents,
      principalCents,
      balanceCents,
    });
  }
  return rows;
}

import type { ScheduleRow } from '@/entities/deal';
import { sumCents } from '@/shared/lib/money';

export type Amounts = Pick<ScheduleRow, 'paymentCents' | 'interestCents' | 'principalCents' | 'balanceCents'>;

export interface ScheduleYear extends Amounts {
  year: number;
  payments: ScheduleRow[];
}

export function byYear(rows: ScheduleRow[]): ScheduleYear[] {
  return rows
    .filter(({ year }, at) => rows[at + 1]?.year !== year)
    .map(({ year, balanceCents }) => {
      const payments = rows.filter((row) => row.year === year);
      const total = (column: keyof Amounts): Amounts[keyof Amounts] => sumCents(payments.map((row) => row[column]));
      return {
        year,
        payments,
        balanceCents,
        paymentCents: total('paymentCents'),
        interestCents: total('interestCents'),
        principalCents: total('principalCents'),
      };
    });
}

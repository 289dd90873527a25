import { addDays, type CalendarDate } from '@/shared/lib/calendar-date';
import type { Period } from './statement';

export const isWithin = (date: CalendarDate, { from, to }: Period): boolean => from <= date && date <= to;

export const overlap = (one: Period, other: Period): boolean => one.from <= other.to && other.from <= one.to;

export const widen = ({ from, to }: Period, days: number): Period => ({
  from: addDays(from, -days),
  to: addDays(to, days),
});

export const compareText = (one: string, other: string): number => (one < other ? -1 : Number(one > other));

export function spanOf(dates: Iterable<CalendarDate>): Period | undefined {
  let span: Period | undefined;
  for (const date of dates) {
    span ??= { from: date, to: date };
    if (date < span.from) span.from = date;
    if (date > span.to) span.to = date;
  }
  return span;
}

/** Joins periods that overlap or touch. */
export function joinPeriods(periods: readonly Period[]): Period[] {
  const joined: Period[] = [];
  for (const period of periods.toSorted((one, other) => compareText(one.from, other.from))) {
    const last = joined.at(-1);
    if (!last || period.from > addDays(last.to, 1)) joined.push({ ...period });
    else if (period.to > last.to) last.to = period.to;
  }
  return joined;
}

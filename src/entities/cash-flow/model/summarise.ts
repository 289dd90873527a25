import type { Account, Period } from '@/entities/statement/@x/cash-flow';
import { groupBy } from '@/shared/lib/group-by';
import { sumCents } from '@/shared/lib/money';
import type { AccountSummary, CashFlowSummary, MonthSummary, Row } from './cash-flow';
import { categorySchema } from './category';
import type { Decisions } from './decisions';
import { totalsOf } from './income/streams';
import { clip, daysIn, monthOf, monthsOf, periodOfMonth, spanOfPeriods } from './months';

export function summariseAccount(
  { transactions, ...account }: Account,
  rows: readonly Row[],
  currency: string,
  { acceptances }: Decisions,
): AccountSummary {
  const unreconciled = account.statements.filter(
    ({ check, isRepeat }) => check === 'mismatch' || (check === 'unverifiable' && !isRepeat),
  );
  return {
    ...account,
    rowCount: transactions.length,
    revenueCents: totalsOf(rows).revenueCents,
    isCounted: account.currency === currency,
    unprovedStatementIds: unreconciled.map(({ id }) => id).filter((id) => !acceptances.has(id)),
    acceptance: unreconciled.flatMap(({ id }) => acceptances.get(id) ?? []).at(-1) ?? null,
  };
}

export function summariseMonths(
  periods: readonly Period[],
  rows: readonly Row[],
  decisions: Decisions,
): MonthSummary[] {
  const span = spanOfPeriods(periods);
  const byMonth = groupBy(rows, ({ date }) => monthOf(date));
  return (span ? monthsOf(span) : []).map((month) => {
    const { revenueCents, expensesCents } = decisions.months.get(month) ?? totalsOf(byMonth.get(month) ?? []);
    const whole = periodOfMonth(month);
    return { month, days: daysIn([whole]), coveredDays: daysIn(clip(periods, whole)), revenueCents, expensesCents };
  });
}

export function summariseCategories(rows: readonly Row[]): CashFlowSummary['categories'] {
  const byCategory = groupBy(rows, ({ category }) => category);
  return categorySchema.options.flatMap((category) => {
    const own = byCategory.get(category);
    return own
      ? [{ category, count: own.length, amountCents: sumCents(own.map(({ amountCents }) => amountCents)) }]
      : [];
  });
}

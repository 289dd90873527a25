import { joinPeriods, type Account, type Period } from '@/entities/statement/@x/cash-flow';
import { addDays, daysBetween } from '@/shared/lib/calendar-date';
import { daysIn, gapsIn } from './months';

/** An export runs from its first row to its last, so a quiet week between two of them is no gap. */
const QUIET_DAYS = 7;
const SILENT_DAYS = 28;
const BUSY_ROWS_A_DAY = 0.5;

function bridges({ statements, periods }: Account): Period[] {
  return gapsIn(periods).filter(({ from, to }) => {
    const before = statements.find(({ period }) => period.to === addDays(from, -1));
    const after = statements.find(({ period }) => period.from === addDays(to, 1));
    if (!before || !after || (before.periodIsPrinted && after.periodIsPrinted)) return false;
    if (before.closingCents !== null && after.openingCents !== null) return before.closingCents === after.openingCents;
    return daysBetween(from, to) < QUIET_DAYS;
  });
}

/** A busy account's export with no row for four weeks, and no balances to prove it, has lost those weeks. */
function silences({ statements, transactions, periods, check }: Account): Period[] {
  const isUnproved = check !== 'reconciled' && statements.every(({ periodIsPrinted }) => !periodIsPrinted);
  if (!isUnproved || transactions.length < BUSY_ROWS_A_DAY * daysIn(periods)) return [];
  return transactions.flatMap(({ date }, index) => {
    const earlier = transactions[index - 1]?.date ?? date;
    if (earlier === date || daysBetween(earlier, date) <= SILENT_DAYS) return [];
    return [{ from: addDays(earlier, 1), to: addDays(date, -1) }];
  });
}

const without = (periods: Period[], hole: Period): Period[] =>
  periods.flatMap(({ from, to }) =>
    from < hole.from && hole.to < to
      ? [
          { from, to: addDays(hole.from, -1) },
          { from: addDays(hole.to, 1), to },
        ]
      : [{ from, to }],
  );

/** The days that an account's statements speak for. */
export const coverageOf = (account: Account): Period[] =>
  silences(account).reduce(without, joinPeriods([...account.periods, ...bridges(account)]));

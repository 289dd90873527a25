import { isIn, type Entry } from '../categorise/entry';
import { indexByDay } from '../categorise/nearby';
import { FEE_DAYS } from '../categorise/returns';

/** A returned payment and its fee are one event. A fee alone is one too: some banks never print the payment. */
export function countNsfEvents(entries: readonly Entry[]): number {
  const returns = entries.filter((entry) => isIn(entry, 'nsf_return'));
  const find = indexByDay(returns, ({ account }) => account.id);
  const charged = new Set<Entry>();
  let feesAlone = 0;
  for (const fee of entries.filter((entry) => isIn(entry, 'nsf_fee'))) {
    // Some banks charge their fees at the month's end.
    const cause = find(fee.account.id, fee.day, 31, FEE_DAYS).find((each) => !charged.has(each));
    if (cause) charged.add(cause);
    else feesAlone++;
  }
  return returns.length + feesAlone;
}

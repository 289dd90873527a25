import { groupBy } from '@/shared/lib/group-by';
import type { Place, Statement } from '../statement';

/** The stretch between two printed balances: rows `from` up to, but not including, `to`. */
export interface ChainLink {
  kind: 'running_balance' | 'carried_balance' | 'closing_balance';
  from: number;
  to: number;
  printedCents: number;
  computedCents: number;
  place: Place | null;
}

export const linkHolds = (link: ChainLink): boolean => link.printedCents === link.computedCents;

/** Each link starts from the balance printed before it, so that one bad row breaks one link and not all that follow. */
export function followChain(statement: Statement): ChainLink[] {
  const carried = groupBy(statement.carriedBalances, ({ beforeRowId }) => beforeRowId);
  const links: ChainLink[] = [];
  let balance: number | null = statement.openingIsPrinted ? statement.openingCents : null;
  let from = 0;
  const meet = (kind: ChainLink['kind'], to: number, printedCents: number, place: Place | null): void => {
    if (balance !== null) links.push({ kind, from, to, printedCents, computedCents: balance, place });
    [balance, from] = [printedCents, to];
  };
  const meetCarried = (rowId: string | null, to: number): void => {
    for (const each of carried.get(rowId) ?? []) meet('carried_balance', to, each.balanceCents, each.place);
  };

  statement.rows.forEach((row, index) => {
    meetCarried(row.id, index);
    if (balance !== null) balance += row.amountCents;
    if (row.balanceCents !== null) meet('running_balance', index + 1, row.balanceCents, row.place);
  });
  meetCarried(null, statement.rows.length);
  if (statement.closingCents !== null) meet('closing_balance', statement.rows.length, statement.closingCents, null);
  return links;
}

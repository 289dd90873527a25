import type { PrintedTotal, StatementRow } from '../statement';

/** What the rows give for a printed total. A row that a person added counts on the page of the row before it. */
export function sumForTotal(rows: readonly StatementRow[], total: Pick<PrintedTotal, 'direction' | 'page'>): number {
  const sign = total.direction === 'in' ? 1 : -1;
  const firstPrinted = rows.find(({ place }) => place.kind === 'page')?.place;
  let page = firstPrinted?.kind === 'page' ? firstPrinted.page : null;
  let sum = 0;
  for (const { place, amountCents } of rows) {
    if (place.kind === 'page') page = place.page;
    if (total.page === null || total.page === page) sum += Math.max(sign * amountCents, 0);
  }
  return sum;
}

/** Whether the whole statement's money in and money out are both printed, which shows that no row is lost. */
export const coverBothSides = (totals: readonly PrintedTotal[]): boolean =>
  new Set(totals.filter(({ page }) => page === null).map(({ direction }) => direction)).size === 2;

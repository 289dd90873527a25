import { formatCents } from '@/shared/lib/money';
import { searchable } from '@/shared/lib/text';
import type { Row, RowFilter } from './cash-flow';

function matchesSearch(search: string): (row: Row) => boolean {
  const terms = searchable(search).split(/\s+/).filter(Boolean);
  const figure = /^-?\$?[\d,]+(\.\d{0,2})?$/.test(search.trim()) ? search.replace(/[^\d.]/g, '') : undefined;
  return ({ description, amountCents }) =>
    terms.every((term) => searchable(description).includes(term)) ||
    (figure !== undefined &&
      formatCents(amountCents)
        .replace(/[^\d.]/g, '')
        .startsWith(figure));
}

export function selectRows(rows: readonly Row[], filter: RowFilter): Row[] {
  const { categories, countsAs, accountIds, currency, month, since, fileId, mark, isDoubtful, search } = filter;
  const rowIds = filter.rowIds && new Set(filter.rowIds);
  const isFound = search ? matchesSearch(search) : undefined;
  return rows.filter(
    (row) =>
      (!categories || categories.includes(row.category)) &&
      (!countsAs || countsAs.includes(row.countsAs)) &&
      (!accountIds || accountIds.includes(row.accountId)) &&
      (!currency || row.currency === currency) &&
      (!month || row.date.startsWith(month)) &&
      (!since || row.date >= since) &&
      (!fileId || row.fileId === fileId) &&
      (!mark || row.mark === mark) &&
      (!rowIds || rowIds.has(row.id)) &&
      (!isDoubtful || row.doubt !== null) &&
      (!isFound || isFound(row)),
  );
}

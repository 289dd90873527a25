import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { QueueQuery } from '@/entities/deal-file/index.server';
import type { Paged, PageQuery } from '@/shared/contract';
import { queryRows } from '../database/database';
import type { Services } from '../services';
import type { DealRow } from './deal-row';
import { matching, type SearchPart } from './search-terms';
import { deals } from './tables';
import { countDeals, NOBODY, type DealFilter } from './totals';

/** How far past the page asked for a search's matches are counted. */
const COUNTED_AHEAD = 200;

const SORT_COLUMNS = {
  closingDate: deals.closingDate,
  updatedAt: deals.updatedAt,
  reference: deals.number,
  borrowers: deals.sortName,
  loanCents: deals.loanCents,
} satisfies Record<QueueQuery['sort'], unknown>;

export interface DealQuery extends DealFilter, PageQuery, Pick<QueueQuery, 'search' | 'sort' | 'direction'> {
  /** Everything, unless the caller may see only part of a deal. */
  searchIn?: readonly SearchPart[];
}

function filterOf({ program, assignee, awaitingApprover }: DealFilter): SQL | undefined {
  const assigned =
    assignee === NOBODY ? isNull(deals.assigneeId) : assignee ? eq(deals.assigneeId, assignee) : undefined;
  return and(
    program && eq(deals.program, program),
    assigned,
    awaitingApprover ? sql`${deals.awaitingApprover}` : undefined,
  );
}

const orderOf = ({ sort, direction }: DealQuery): SQL =>
  sql`${SORT_COLUMNS[sort]} ${sql.raw(direction)}, ${deals.number} ${sql.raw(direction)}`;

/** Reads the head of each status's index and merges them, so the work follows the page's depth, not the table's size. */
function pageAcrossStatuses(query: DealQuery, where: SQL | undefined): SQL {
  const { statuses, sort, page, pageSize } = query;
  const heads = statuses.map(
    (status) => sql`(
      select ${deals.id}, ${SORT_COLUMNS[sort]} as place, ${deals.number} as tiebreak from ${deals}
      where ${and(eq(deals.status, status), where)} order by ${orderOf(query)} limit ${page * pageSize}
    )`,
  );
  const direction = sql.raw(query.direction);
  return sql`${deals.id} in (
    select id from (${sql.join(heads, sql` union all `)}) as heads
    order by place ${direction}, tiebreak ${direction} limit ${pageSize} offset ${(page - 1) * pageSize}
  )`;
}

export async function findDeals(services: Services, query: DealQuery): Promise<Paged<DealRow>> {
  const { db } = services;
  const { statuses, search, searchIn = ['names', 'address', 'reference'], page, pageSize } = query;
  const match = matching(search, searchIn);
  const where = and(filterOf(query), match);
  const rowsWhere = (chosen: SQL): Promise<DealRow[]> => db.select().from(deals).where(chosen).orderBy(orderOf(query));

  if (!match) {
    const data = await rowsWhere(pageAcrossStatuses(query, where));
    return { data, pagination: { page, pageSize, total: await countDeals(services, query) } };
  }

  // A rare word's matches are few enough to sort here. A common word's are soon met by reading in order.
  const most = page * pageSize + COUNTED_AHEAD;
  const found = await queryRows<{ id: string }>(
    db,
    sql`select id from (
      select ${deals.id}, ${SORT_COLUMNS[query.sort]} as place, ${deals.number} as tiebreak from ${deals}
      where ${and(inArray(deals.status, [...statuses]), where)} limit ${most + 1}
    ) as matches order by place ${sql.raw(query.direction)}, tiebreak ${sql.raw(query.direction)}`,
  );
  if (found.length > most) {
    const data = await rowsWhere(pageAcrossStatuses(query, where));
    return { data, pagination: { page, pageSize, total: most, isTotalCapped: true } };
  }
  const ids = found.slice((page - 1) * pageSize, page * pageSize).map(({ id }) => id);
  return { data: await rowsWhere(inArray(deals.id, ids)), pagination: { page, pageSize, total: found.length } };
}

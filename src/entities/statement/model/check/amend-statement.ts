import type { Statement, StatementRow } from '../statement';
import { checkStatement } from './check-statement';

export interface RowAmendments {
  changed?: ReadonlyMap<string, Partial<Pick<StatementRow, 'date' | 'description' | 'amountCents' | 'balanceCents'>>>;
  removedIds?: ReadonlySet<string>;
  added?: readonly Pick<StatementRow, 'id' | 'date' | 'description' | 'amountCents'>[];
}

const MOST_PLACES_TRIED = 60;

/** Among the rows of its day, a new row goes where it leaves the fewest breaks. */
function withRow(statement: Statement, row: StatementRow): Statement {
  const { rows, carriedBalances } = statement;
  const latest = rows.findLastIndex(({ date }) => date <= row.date) + 1;
  const earliest = Math.max(rows.findLastIndex(({ date }) => date < row.date) + 1, latest - MOST_PLACES_TRIED);
  let best = { statement, breaks: Infinity };
  for (let index = latest; index >= earliest && best.breaks > 0; index--) {
    const nextId = rows[index]?.id ?? null;
    const afterCarried = carriedBalances.map((each) =>
      each.beforeRowId === nextId ? { ...each, beforeRowId: row.id } : each,
    );
    const standsAtCarried = carriedBalances.some(({ beforeRowId }) => beforeRowId === nextId);
    for (const carried of standsAtCarried ? [carriedBalances, afterCarried] : [carriedBalances]) {
      const candidate = { ...statement, rows: rows.toSpliced(index, 0, row), carriedBalances: carried };
      const breaks = checkStatement(candidate).breaks.length;
      if (breaks < best.breaks) best = { statement: candidate, breaks };
    }
  }
  return best.statement;
}

function withoutRows(statement: Statement, removedIds: ReadonlySet<string>): Statement {
  const nextKept = new Map<string | null, string | null>();
  let next: string | null = null;
  for (const { id } of statement.rows.toReversed()) {
    if (!removedIds.has(id)) next = id;
    nextKept.set(id, next);
  }
  return {
    ...statement,
    rows: statement.rows.filter(({ id }) => !removedIds.has(id)),
    carriedBalances: statement.carriedBalances.map((each) => ({
      ...each,
      beforeRowId: nextKept.get(each.beforeRowId) ?? null,
    })),
  };
}

/** The statement with a person's corrections, ready to be checked again. A corrected row is no longer in doubt. */
export function amendStatement(statement: Statement, { changed, removedIds, added = [] }: RowAmendments): Statement {
  const rows = statement.rows.map((row) => {
    const change = changed?.get(row.id);
    return change ? { ...row, ...change, doubts: [] } : row;
  });
  const kept = removedIds?.size ? withoutRows({ ...statement, rows }, removedIds) : { ...statement, rows };
  const typedIn = { fileId: statement.fileId, balanceCents: null, place: { kind: 'added' as const }, doubts: [] };
  return added.reduce(
    (amended, { id, date, description, amountCents }) =>
      withRow(amended, { ...typedIn, id, date, description, amountCents }),
    kept,
  );
}

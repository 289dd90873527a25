import { amendStatement, statementsOf, type ReadFile, type Statement } from '@/entities/statement/@x/cash-flow';
import { groupBy } from '@/shared/lib/group-by';
import type { Decisions } from './decisions';

/** The files' statements as the analyst has mended them. */
export function amendedStatements(files: readonly ReadFile[], decisions: Decisions): Statement[] {
  const changed = new Map(
    [...decisions.mendedRows].map(([id, { date, description, amountCents, balanceCents }]) => [
      id,
      { date, description, amountCents, balanceCents },
    ]),
  );
  const added = groupBy(decisions.addedRows.values(), ({ statementId }) => statementId);
  return statementsOf(files).map((statement) => {
    const { openingCents, closingCents } = decisions.mendedBalances.get(statement.id) ?? statement;
    const openingIsPrinted =
      openingCents === statement.openingCents ? statement.openingIsPrinted : openingCents !== null;
    return amendStatement(
      { ...statement, openingCents, openingIsPrinted, closingCents },
      {
        changed,
        removedIds: decisions.removedRowIds,
        added: added.get(statement.id)?.map((row) => ({ ...row, id: row.rowId })),
      },
    );
  });
}

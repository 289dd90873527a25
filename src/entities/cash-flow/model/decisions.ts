import type { Category } from './category';
import { editsInForce, type ChangeOf, type Edit, type MonthTotals } from './edit';

interface Choice {
  category: Category;
  by: string;
  /** Of two choices that reach one row, the later stands. */
  order: number;
}

export interface Override {
  reason: string;
  by: string;
  at: string;
}

/** Where the analyst's edits leave things. */
export interface Decisions {
  rowCategories: Map<string, Choice>;
  likeCategories: Map<string, Choice>;
  mendedRows: Map<string, ChangeOf<'mend_row'>>;
  addedRows: Map<string, ChangeOf<'add_row'>>;
  removedRowIds: Set<string>;
  mendedBalances: Map<string, ChangeOf<'mend_balances'>>;
  removedFileIds: Set<string>;
  /** By statement. */
  acceptances: Map<string, Override>;
  expenseBasis?: Override & { basis: 'actual' | 'ratio' };
  salesTax: ChangeOf<'sales_tax'>['treatment'];
  debt: ChangeOf<'debt'>['treatment'];
  months: Map<string, MonthTotals>;
  narrative: string;
}

function apply(decisions: Decisions, { change, by, at }: Edit, order: number): unknown {
  switch (change.kind) {
    case 'categorise':
      return change.rowIds.forEach((id) => decisions.rowCategories.set(id, { category: change.category, by, order }));
    case 'categorise_like':
      return decisions.likeCategories.set(change.likeness, { category: change.category, by, order });
    case 'mend_row': {
      const added = decisions.addedRows.get(change.rowId);
      if (!added) return decisions.mendedRows.set(change.rowId, change);
      return decisions.addedRows.set(change.rowId, { ...added, ...change, kind: 'add_row' });
    }
    case 'add_row':
      return decisions.addedRows.set(change.rowId, change);
    case 'remove_rows':
      return change.rowIds.forEach((id) => decisions.addedRows.delete(id) || decisions.removedRowIds.add(id));
    case 'mend_balances':
      return decisions.mendedBalances.set(change.statementId, change);
    case 'remove_file':
      return decisions.removedFileIds.add(change.fileId);
    case 'accept':
      return change.statementIds.forEach((id) => decisions.acceptances.set(id, { reason: change.reason, by, at }));
    case 'expense_basis': {
      const { basis, reason } = change;
      return (decisions.expenseBasis = basis === 'higher' ? undefined : { basis, reason, by, at });
    }
    case 'sales_tax':
      return (decisions.salesTax = change.treatment);
    case 'debt':
      return (decisions.debt = change.treatment);
    case 'month':
      return change.totals ? decisions.months.set(change.month, change.totals) : decisions.months.delete(change.month);
    case 'narrative':
      return (decisions.narrative = change.text);
    case 'undo':
      return undefined;
  }
}

export function decide(edits: readonly Edit[]): Decisions {
  const decisions: Decisions = {
    rowCategories: new Map(),
    likeCategories: new Map(),
    mendedRows: new Map(),
    addedRows: new Map(),
    removedRowIds: new Set(),
    mendedBalances: new Map(),
    removedFileIds: new Set(),
    acceptances: new Map(),
    salesTax: 'divide',
    debt: 'shown',
    months: new Map(),
    narrative: '',
  };
  editsInForce(edits).forEach((edit, order) => apply(decisions, edit, order));
  return decisions;
}

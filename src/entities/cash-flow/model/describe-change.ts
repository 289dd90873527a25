import { formatDate } from '@/shared/lib/calendar-date';
import { formatCents } from '@/shared/lib/money';
import { counted } from '@/shared/lib/text';
import { CATEGORY_LABELS } from './category';
import type { Change } from './edit';
import { formatMonth } from './months';

export const EXPENSE_BASIS_LABELS = {
  higher: 'The higher of the two',
  actual: 'Actual expenses',
  ratio: 'The industry’s ratio',
};
export const SALES_TAX_LABELS = { divide: 'Take it out of revenue', remittances: 'Deduct its remittances' };
export const DEBT_LABELS = { shown: 'Show only', deducted: 'Deduct from income', sent: 'Send to the deal' };

const balance = (amount: number | null): string => (amount === null ? 'unknown' : formatCents(amount));

/** A line for the record of who changed what, and why. */
export function describeChange(change: Change, files: readonly { id: string; name: string }[]): string {
  switch (change.kind) {
    case 'categorise':
      return `Set ${counted(change.rowIds.length, 'row')} to ${CATEGORY_LABELS[change.category]}`;
    case 'categorise_like':
      return `Set every row like “${change.likeness.replace(/^\w+ \(?|\)$/g, '')}” to ${CATEGORY_LABELS[change.category]}`;
    case 'mend_row':
    case 'add_row': {
      const verb = change.kind === 'add_row' ? 'Added a row:' : 'Mended a row to';
      return `${verb} ${formatDate(change.date)}, “${change.description}”, ${formatCents(change.amountCents)}`;
    }
    case 'remove_rows':
      return `Removed ${counted(change.rowIds.length, 'row')}`;
    case 'mend_balances':
      return `Set a statement’s balances: opening ${balance(change.openingCents)}, closing ${balance(change.closingCents)}`;
    case 'remove_file':
      return `Removed ${files.find(({ id }) => id === change.fileId)?.name ?? 'a file'}`;
    case 'accept':
      return `Accepted ${counted(change.statementIds.length, 'unreconciled statement')}: ${change.reason}`;
    case 'expense_basis':
      return `Expenses: ${EXPENSE_BASIS_LABELS[change.basis].toLowerCase()}${change.basis === 'higher' ? '' : `. ${change.reason}`}`;
    case 'sales_tax':
      return `Sales tax: ${SALES_TAX_LABELS[change.treatment].toLowerCase()}`;
    case 'debt':
      return `Business debt: ${DEBT_LABELS[change.treatment].toLowerCase()}`;
    case 'month':
      return change.totals
        ? `Entered ${formatMonth(change.month)}: revenue ${formatCents(change.totals.revenueCents)}, expenses ${formatCents(change.totals.expensesCents)}`
        : `Cleared ${formatMonth(change.month)}`;
    case 'narrative':
      return 'Wrote the narrative';
    case 'undo':
      return 'Undid a change';
  }
}

import { isMaskedSin, readDeal, type Deal, type Gap } from '@/entities/deal';
import { withoutStrayIncomeFields } from '../form/income-fields';
import { counterpartAt, rowsIn, withValueAt, type Row } from './tree';

export interface Salvaged {
  /** The draft, with each invalid field as it was last saved. */
  deal: Deal;
  problems: Gap[];
}

/** Keeping a borrower whom someone else removed, or a SIN that they changed, leaves a mask with no number behind it. */
function staleMasks(entered: Row, saved: Deal): Gap[] {
  return rowsIn(entered.borrowers).flatMap(({ sin }, at) => {
    const path = `borrowers.${at}.sin`;
    const isStale = typeof sin === 'string' && isMaskedSin(sin) && counterpartAt(entered, path, saved) !== sin;
    return isStale ? { path, message: 'This SIN is no longer on file. Enter the whole number.' } : [];
  });
}

/** Lets the rest of a draft be figured and saved while some of it is wrong. */
export function salvage(draft: Row, saved: Deal): Salvaged {
  const entered = withoutStrayIncomeFields(draft);
  const { deal, problems: invalid = [] } = readDeal(entered);
  const problems = [...invalid, ...staleMasks(entered, saved)];
  if (deal && problems.length === 0) return { deal, problems };
  const mended = problems.reduce(
    (tree, { path }) => withValueAt(tree, path, counterpartAt(entered, path, saved)),
    entered,
  );
  const result = readDeal(mended);
  // Only a list past its limit can't be mended field by field, and then nothing new is saved.
  return { deal: result.deal ?? saved, problems };
}

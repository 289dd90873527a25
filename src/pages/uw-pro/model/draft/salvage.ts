import { readDeal, type Deal, type Gap } from '@/entities/deal';
import { withoutStrayIncomeFields } from '../form/income-fields';
import { counterpartAt, withValueAt, type Row } from './tree';

export interface Salvaged {
  /** The draft, with each invalid field as it was last saved. */
  deal: Deal;
  problems: Gap[];
}

/** Lets the rest of a draft be figured and saved while some of it is wrong. */
export function salvage(draft: Row, saved: Deal): Salvaged {
  const entered = withoutStrayIncomeFields(draft);
  const { deal, problems } = readDeal(entered);
  if (deal) return { deal, problems: [] };
  const mended = problems.reduce(
    (tree, { path }) => withValueAt(tree, path, counterpartAt(entered, path, saved)),
    entered,
  );
  const result = readDeal(mended);
  // Only a list past its limit can't be mended field by field, and then nothing new is saved.
  return { deal: result.deal ?? saved, problems };
}

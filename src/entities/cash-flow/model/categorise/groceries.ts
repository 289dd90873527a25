import type { Industry } from '@/entities/policy/@x/cash-flow';
import { conclude, mentions, type Entry } from './entry';

const FEWEST_SIGNS = 6;
const LEAST_SHARE = 0.02;

const isSignOfFood = (entry: Entry): boolean =>
  mentions(entry, entry.direction === 'in' ? 'foodPlatform' : 'foodSupplier');

/** Groceries and drink are stock to a business that serves food, and personal spending to any other. */
export function applyGroceries(entries: readonly Entry[], industry: Industry | undefined): void {
  const signs = entries.filter(isSignOfFood).length;
  if (industry !== 'restaurant' && signs < Math.max(FEWEST_SIGNS, LEAST_SHARE * entries.length)) return;
  for (const entry of entries) {
    if (entry.text.textClass !== 'groceries') continue;
    conclude(entry, 'operating_expense', 0.8, 'Groceries and drink are stock to a business that serves food.');
  }
}

import { z } from 'zod';

export type Direction = 'in' | 'out';

const MONEY_IN = [
  'revenue',
  'transfer',
  'loan_proceeds',
  'owner_contribution',
  'government',
  'refund',
  'nsf_return',
  'other_income',
] as const;

const MONEY_OUT = [
  'operating_expense',
  'payroll',
  'tax',
  'debt_payment',
  'card_payment',
  'bank_fee',
  'nsf_fee',
  'returned_deposit',
  'transfer',
  'owner_draw',
  'personal',
] as const;

export const categorySchema = z.enum([...MONEY_IN, ...MONEY_OUT]);
export type Category = z.infer<typeof categorySchema>;

export const CATEGORIES: Record<Direction, readonly Category[]> = { in: MONEY_IN, out: MONEY_OUT };

export const directionOf = (amountCents: number): Direction => (amountCents > 0 ? 'in' : 'out');

export const fitsAmount = (category: Category, amountCents: number): boolean =>
  CATEGORIES[directionOf(amountCents)].includes(category);

export const CATEGORY_LABELS: Record<Category, string> = {
  revenue: 'Revenue',
  transfer: 'Transfer',
  loan_proceeds: 'Loan proceeds',
  owner_contribution: 'Owner contribution',
  government: 'Government',
  refund: 'Refund',
  nsf_return: 'NSF return',
  other_income: 'Other income',
  operating_expense: 'Operating expense',
  payroll: 'Payroll',
  tax: 'Tax',
  debt_payment: 'Debt payment',
  card_payment: 'Card payment',
  bank_fee: 'Bank fee',
  nsf_fee: 'NSF fee',
  returned_deposit: 'Returned deposit',
  owner_draw: 'Owner draw',
  personal: 'Personal',
};

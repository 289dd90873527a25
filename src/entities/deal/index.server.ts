export * from './model/figures';
export * from './model/schema/attachments';
export { borrowerName, borrowerSchema, type Borrower, type Debt } from './model/schema/borrower';
export { dealSchema, type Charge, type Deal, type DealInput, type Scenario } from './model/schema/deal';
export type { Income } from './model/schema/income';
export { isMaskedSin, maskSin } from './model/schema/sin';
export * from './model/schema/vocabulary';

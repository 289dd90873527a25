export { analyse, HOME_CURRENCY, type AnalysisInputs } from './model/analyse';
export type { AccountSummary, CashFlow, CashFlowSummary, Flag, Row, RowFilter, WorkingLine } from './model/cash-flow';
export { CATEGORIES, CATEGORY_LABELS, categorySchema, directionOf, fitsAmount, type Category } from './model/category';
export { counted, formatPeriod } from './model/flags/facts';
export { accountLabel } from './model/income/streams';

export { readReport } from './lib/read-report';
export { NotAnAppraisal } from './lib/recognise';
export { assess } from './model/assess';
export { adjustmentTotals } from './model/comparable-checks';
export { uneditedFrom, type Edits } from './model/edits';
export { FIELD_LABELS, FIELD_NAMES, OPTIONAL_FIELDS, type Comparable, type Fields } from './model/fields';
export { CRITICALITY_LABELS, type Assessment, type Criticality, type Finding } from './model/finding';
export { formatField } from './model/format-field';
export type { Reading } from './model/reading';

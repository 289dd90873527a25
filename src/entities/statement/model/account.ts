import { z } from 'zod';
import { centsSchema } from '@/shared/lib/money';
import { periodSchema, placeSchema, statementRowSchema } from './statement';

const checkStatusSchema = z.enum(['reconciled', 'mismatch', 'unverifiable']);
export type CheckStatus = z.infer<typeof checkStatusSchema>;

const checkBreakSchema = z.object({
  kind: z.enum(['running_balance', 'carried_balance', 'closing_balance', 'total', 'missing_page', 'date', 'overlap']),
  message: z.string(),
  statementId: z.string(),
  fileId: z.string(),
  /** The row at which the break shows. */
  rowId: z.string().nullable(),
  /** The rows since the last balance that agreed: the fault is among them, or a row is missing there. */
  suspectRowIds: z.array(z.string()),
  place: placeSchema.nullable(),
  /** What is printed less what the rows give. */
  differenceCents: centsSchema.nullable(),
});
export type CheckBreak = z.infer<typeof checkBreakSchema>;

const statementCheckSchema = z.object({ check: checkStatusSchema, breaks: z.array(checkBreakSchema) });
export type StatementCheck = z.infer<typeof statementCheckSchema>;

const accountStatementSchema = statementCheckSchema.extend({
  id: z.string(),
  fileId: z.string(),
  period: periodSchema,
  periodIsPrinted: z.boolean(),
  openingCents: centsSchema.nullable(),
  closingCents: centsSchema.nullable(),
  /** Its rows that another statement had already given. */
  repeatedRowCount: z.int(),
  /** Whether other statements cover its whole period and give all of its rows. */
  isRepeat: z.boolean(),
});
export type AccountStatement = z.infer<typeof accountStatementSchema>;

/** Every statement of one account in one currency, merged without doubles. */
export const accountSchema = statementCheckSchema.extend({
  id: z.string(),
  number: z.string().nullable(),
  kind: z.enum(['deposit', 'card']),
  currency: z.string(),
  holders: z.array(z.string()),
  openingCents: centsSchema.nullable(),
  closingCents: centsSchema.nullable(),
  /** The unbroken stretches that its statements cover, oldest first. */
  periods: z.array(periodSchema),
  /** Oldest first. */
  statements: z.array(accountStatementSchema),
  /** Oldest first. */
  transactions: z.array(statementRowSchema),
});
export type Account = z.infer<typeof accountSchema>;

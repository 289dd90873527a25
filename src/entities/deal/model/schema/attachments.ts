import { z } from 'zod';
import { SEVERITIES, severitySchema } from '@/entities/policy/@x/deal';
import { calendarDateSchema } from '@/shared/lib/calendar-date';
import { centsSchema } from '@/shared/lib/money';

/** A cash-flow analysis as it stood when attached. */
export const analysisSnapshotSchema = z.object({
  analysisId: z.string(),
  /** The original's version: a higher one means that an update is on offer. */
  version: z.int(),
  businessId: z.string(),
  businessName: z.string(),
  borrowerId: z.string().optional(),
  qualifyingIncomeCents: centsSchema,
  annualRevenueCents: centsSchema,
  annualExpensesCents: centsSchema,
  /** Business debt payments that the analyst sent to the deal. They count in TDS. */
  monthlyDebtCents: centsSchema,
  monthsCovered: z.number(),
  provisional: z.boolean(),
  /** Each raised flag, as a sentence. */
  flags: z.array(z.string()),
});

const findingSnapshotSchema = z.object({
  id: z.string(),
  rule: z.string(),
  severity: severitySchema,
  title: z.string(),
  remedy: z.string(),
  status: z.enum(['open', 'resolved', 'dismissed']),
});

/** An appraisal review as it stood when attached. */
export const reviewSnapshotSchema = z.object({
  reviewId: z.string(),
  /** The original's version: a higher one means that an update is on offer. */
  version: z.int(),
  address: z.string().nullable(),
  /** Takes the place of an appraised value typed into the deal. */
  valueCents: centsSchema.nullable(),
  effectiveDate: calendarDateSchema.nullable(),
  remainingEconomicLifeYears: z.number().nullable(),
  criticality: z.enum([...SEVERITIES, 'unverified', 'clear']),
  findings: z.array(findingSnapshotSchema),
});

export const attachmentsSchema = z.object({
  analyses: z.array(analysisSnapshotSchema),
  review: reviewSnapshotSchema.nullable(),
});

export type AnalysisSnapshot = z.infer<typeof analysisSnapshotSchema>;
export type ReviewSnapshot = z.infer<typeof reviewSnapshotSchema>;
export type Attachments = z.infer<typeof attachmentsSchema>;

export const NO_ATTACHMENTS: Attachments = { analyses: [], review: null };

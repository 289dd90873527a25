import { z } from 'zod';
import { LANGUAGES } from './fields/field';
import type { Block } from './layout/document';
import { letterheadSchema } from './letterhead';
import { newTemplateSchema } from './template';

export const documentFormatSchema = z.enum(['pdf', 'docx'], 'The format is "pdf" or "docx".');
export type DocumentFormat = z.infer<typeof documentFormatSchema>;

export const MEDIA_TYPES = {
  pdf: 'application/pdf',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  json: 'application/json',
} as const;

/** A published template, filled with one deal as it now stands. SINs are masked. */
const offeredDocumentSchema = z.object({
  templateId: z.uuid(),
  version: z.int(),
  name: z.string(),
  description: z.string(),
  language: z.enum(LANGUAGES),
  blocks: z.array(z.any()) as z.ZodType<Block[]>,
  mistakes: z.array(z.object({ line: z.int(), message: z.string() })),
  missing: z.array(z.object({ line: z.int(), label: z.string() })),
  /** Characters that a PDF can't show. A DOCX can. */
  undrawable: z.array(z.string()),
  hasWholeSin: z.boolean(),
  /** Names these very words, so that what is issued is what was read. */
  fingerprint: z.string(),
});
export type OfferedDocument = z.infer<typeof offeredDocumentSchema>;

export const issuedDocumentSchema = z.object({
  id: z.uuid(),
  templateId: z.uuid(),
  templateName: z.string(),
  templateVersion: z.int(),
  dealVersion: z.int(),
  format: documentFormatSchema,
  fileName: z.string(),
  hasWholeSin: z.boolean(),
  issuedBy: z.string(),
  issuedAt: z.iso.datetime(),
});
export type IssuedDocument = z.infer<typeof issuedDocumentSchema>;

export const dealDocumentsSchema = z.object({
  letterhead: letterheadSchema,
  offered: z.array(offeredDocumentSchema),
  /** Newest first. */
  issued: z.array(issuedDocumentSchema),
});
export type DealDocuments = z.infer<typeof dealDocumentsSchema>;

export const issueRequestSchema = z.object({
  templateId: z.uuid('Name a template by its id.'),
  format: documentFormatSchema,
  fingerprint: z.string().optional(),
});
export type IssueRequest = z.infer<typeof issueRequestSchema>;

/** A draft, to be written out on its kind's sample or on a deal, and not kept. */
export const trialRequestSchema = newTemplateSchema.extend({
  format: documentFormatSchema,
  dealId: z.uuid().optional(),
});
export type TrialRequest = z.infer<typeof trialRequestSchema>;

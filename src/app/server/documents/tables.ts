import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { DocumentFormat, Language, Letterhead, TemplateKindId } from '@/entities/template/index.server';
import { instant, sealed } from '../database/columns';

const content = () => ({
  name: text('name').notNull(),
  description: text('description').notNull(),
  language: text('language').$type<Language>().notNull(),
  body: text('body').notNull(),
});

export const templates = pgTable('templates', {
  id: uuid('id').primaryKey(),
  shippedKey: text('shipped_key'),
  kind: text('kind').$type<TemplateKindId>().notNull(),
  ...content(),
  revision: integer('revision').notNull(),
  publishedVersion: integer('published_version'),
  isArchived: boolean('is_archived').notNull().default(false),
  updatedBy: text('updated_by').notNull(),
  updatedAt: instant('updated_at').notNull(),
});

export const templateVersions = pgTable('template_versions', {
  templateId: uuid('template_id').notNull(),
  version: integer('version').notNull(),
  ...content(),
  note: text('note').notNull(),
  publishedBy: text('published_by').notNull(),
  publishedAt: instant('published_at').notNull(),
});

export const letterhead = pgTable('letterhead', {
  isOnlyRow: boolean('is_only_row').primaryKey().default(true),
  content: jsonb('content').$type<Letterhead>().notNull(),
  revision: integer('revision').notNull(),
});

export const issuedDocuments = pgTable('issued_documents', {
  id: uuid('id').primaryKey(),
  dealId: uuid('deal_id').notNull(),
  dealVersion: integer('deal_version').notNull(),
  templateId: uuid('template_id').notNull(),
  templateVersion: integer('template_version').notNull(),
  format: text('format').$type<DocumentFormat>().notNull(),
  fileId: uuid('file_id').notNull(),
  /** The file's name, which has a borrower's in it, with the template's name and the deal's reference. */
  details: sealed('details').notNull(),
  hasWholeSin: boolean('has_whole_sin').notNull(),
  issuedBy: text('issued_by').notNull(),
  issuedAt: instant('issued_at').notNull(),
});

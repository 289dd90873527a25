import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { PERMISSION_FLAGS, PROFILE_STATUSES, ROLES } from '@/shared/contract';
import { centsColumn, instant } from '../database/columns';

export const people = pgTable('people', {
  id: uuid('id').primaryKey(),
  /** With `objectId`, who this is. An email may be absent, changed or shared. */
  tenantId: text('tenant_id').notNull(),
  objectId: text('object_id').notNull(),
  email: text('email').notNull(),
  name: text('name').notNull(),
  role: text('role', { enum: ROLES }).notNull(),
  status: text('status', { enum: PROFILE_STATUSES }).notNull(),
  flags: text('flags', { enum: PERMISSION_FLAGS }).array().notNull(),
  lendingLimitCents: centsColumn('lending_limit_cents').notNull().default(0),
  passwordHash: text('password_hash'),
  createdAt: instant('created_at').notNull(),
  lastSignedInAt: instant('last_signed_in_at'),
});

import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, sealed } from '../database/columns';

export const signInAttempts = pgTable('sign_in_attempts', {
  /** The hash of the `state` parameter. */
  id: text('id').primaryKey(),
  browserHash: text('browser_hash').notNull(),
  secrets: sealed('secrets').notNull(),
  expiresAt: instant('expires_at').notNull(),
});

export const sessions = pgTable('sessions', {
  /** Shown to the page. It is not the cookie, and opens nothing. */
  id: uuid('id').primaryKey(),
  tokenHash: text('token_hash').notNull(),
  accessTokenHash: text('access_token_hash'),
  personId: uuid('person_id').notNull(),
  /** Moves on with each piece of work, but never past `endsAt`. */
  expiresAt: instant('expires_at').notNull(),
  endsAt: instant('ends_at').notNull(),
});

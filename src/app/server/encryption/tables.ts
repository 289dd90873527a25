import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { instant, sealed } from '../database/columns';

export const encryptionSessions = pgTable('encryption_sessions', {
  id: uuid('id').primaryKey(),
  /** The sign-in session that it belongs to, and ends with. */
  sessionId: uuid('session_id').notNull(),
  /** The request key, then the response key. */
  secrets: sealed('secrets').notNull(),
  expiresAt: instant('expires_at').notNull(),
});

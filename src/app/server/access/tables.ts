import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

export const rateCounters = pgTable('rate_counters', {
  id: text('id').primaryKey(),
  count: integer('count').notNull(),
  expiresAt: instant('expires_at').notNull(),
});

import { lte } from 'drizzle-orm';
import type { Sweep } from '../upkeep';
import { rateCounters } from './tables';

export const sweep: Sweep = async ({ db, now }) => {
  await db.delete(rateCounters).where(lte(rateCounters.expiresAt, now()));
};

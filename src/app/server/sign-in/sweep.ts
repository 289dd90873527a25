import { lte } from 'drizzle-orm';
import type { Sweep } from '../upkeep';
import { sessions, signInAttempts } from './tables';

/** A session's encryption keys go with it. */
export const sweep: Sweep = async ({ db, now }) => {
  await db.delete(sessions).where(lte(sessions.expiresAt, now()));
  await db.delete(signInAttempts).where(lte(signInAttempts.expiresAt, now()));
};

import { lte } from 'drizzle-orm';
import type { Sweep } from '../upkeep';
import { silenceLimit } from './instances';
import { instances } from './tables';

export const sweep: Sweep = async ({ db, now }) => {
  await db.delete(instances).where(lte(instances.seenAt, silenceLimit(now())));
};

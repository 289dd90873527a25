import { sql } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import { repeat } from './repeat';
import type { Services } from './services';

const EVERY_MS = 10 * 60_000;

/** What a subject's `sweep.ts` exports as `sweep`: it deletes the rows that have expired. */
export type Sweep = (services: Services) => Promise<void>;

const SWEEPS = import.meta.glob<Sweep>('./*/sweep.ts', { import: 'sweep', eager: true });

export async function runUpkeep(services: Services): Promise<void> {
  for (const sweep of Object.values(SWEEPS)) await sweep(services);
  // The embedded database has no background workers to do these.
  if (!services.settings.databaseUrl) {
    await services.db.execute(sql`vacuum (analyze)`);
    await services.db.execute(sql`checkpoint`);
  }
}

export const startUpkeep = (services: Services, log: FastifyBaseLogger): (() => Promise<void>) =>
  repeat('upkeep', EVERY_MS, log, () => runUpkeep(services));

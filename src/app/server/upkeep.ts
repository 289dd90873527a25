import { sql } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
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

/** Returns a function that stops it, once any round in progress has ended. */
export function startUpkeep(services: Services, log: FastifyBaseLogger): () => Promise<void> {
  let round = Promise.resolve();
  const timer = setInterval(() => {
    round = round.then(() => runUpkeep(services)).catch((failure: unknown) => log.error({ failure }, 'upkeep failed'));
  }, EVERY_MS);
  return () => {
    clearInterval(timer);
    return round;
  };
}

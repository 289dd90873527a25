import { randomUUID } from 'node:crypto';
import { DEFAULT_FLAGS } from '@/shared/contract';
import { onlyRow } from '../database/database';
import type { Person } from '../people/person';
import { people } from '../people/tables';
import { inTransaction, type Services } from '../services';
import { DEMO_ACCOUNTS, DEMO_TENANT_ID, type DemoAccountName } from './accounts';

export type DemoPeople = Record<DemoAccountName, Person>;

/** What a subject's `demo-seed.ts` exports as `seedDemo`: it adds that subject's invented records. */
export type SeedDemo = (services: Services, people: DemoPeople) => Promise<void>;

/** Lower `seedOrder`s run first; the usual one is 0. */
const SEEDS = import.meta.glob<{ seedDemo: SeedDemo; seedOrder?: number }>('../*/demo-seed.ts');

export async function addDemoPeople({ db, now }: Services): Promise<DemoPeople> {
  const added: Partial<DemoPeople> = {};
  for (const [name, { about, ...account }] of Object.entries(DEMO_ACCOUNTS)) {
    const person = {
      ...account,
      id: randomUUID(),
      tenantId: DEMO_TENANT_ID,
      flags: [...DEFAULT_FLAGS[account.role]],
      createdAt: now(),
    };
    added[name as DemoAccountName] = onlyRow(await db.insert(people).values(person).returning());
  }
  return added as DemoPeople;
}

/** Fills a new demo, all or nothing. One that has been used is left as it is. */
export async function seedNewDemo(services: Services): Promise<void> {
  if ((await services.db.$count(people)) > 0) return;
  const seeds = await Promise.all(Object.values(SEEDS).map((load) => load()));
  await inTransaction(services, async (within) => {
    const demoPeople = await addDemoPeople(within);
    for (const { seedDemo } of seeds.sort((a, b) => (a.seedOrder ?? 0) - (b.seedOrder ?? 0)))
      await seedDemo(within, demoPeople);
  });
}

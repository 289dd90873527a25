// The queue, search and dashboard on PostgreSQL, with 10,000 deals and with 100,000. The functions behind the routes
// are timed alone, since the fixed cost of HTTP and sign-in would flatter the ratios.
import { randomBytes, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { readDashboard } from '@/app/server/dashboard/read-dashboard';
import { openPostgres } from '@/app/server/database/postgres';
import { readQueue } from '@/app/server/deals/queue';
import { DEMO_ACCOUNTS, DEMO_TENANT_ID } from '@/app/server/demo/accounts';
import { people } from '@/app/server/people/tables';
import { createVault } from '@/app/server/sealing/vault';
import { OPEN_STATUSES, queueQuerySchema } from '@/entities/deal-file/index.server';
import { startPostgres } from '../../scripts/postgres.mjs';
import { addBulkDeals } from '../support/bulk-deals';
import { createDatabase } from '../support/test-database';

const SIZES = [10_000, 100_000];
const ROUNDS = 41;
const MOST_RATIO = 2;
const MIGRATIONS = new URL('../../src/app/server/database/migrations/', import.meta.url);

const team = Object.fromEntries(
  ['underwriter', 'senior'].map((name) => [name, { ...DEMO_ACCOUNTS[name], id: randomUUID() }]),
);

async function lenderWith(serverUrl: string, count: number) {
  const { db, close } = openPostgres((await createDatabase(serverUrl)).url);
  for (const name of readdirSync(MIGRATIONS).sort())
    await db.execute(sql.raw(readFileSync(new URL(name, MIGRATIONS), 'utf8')));
  await db
    .insert(people)
    .values(
      Object.values(team).map((person) => ({ ...person, tenantId: DEMO_TENANT_ID, flags: [], createdAt: new Date() })),
    );
  const services = {
    db,
    close,
    vault: createVault([randomBytes(32)]),
    now: () => new Date(),
    today: () => '2026-12-01',
  };
  await addBulkDeals(services, team, count);
  return services;
}

const queue = (query) => (services) => readQueue(services, queueQuerySchema.parse(query), team.senior.id);
const CASES = {
  'Open deals by closing date': queue({ statuses: OPEN_STATUSES }),
  'Every deal by loan, page 4': queue({ sort: 'loanCents', direction: 'desc', page: 4 }),
  'My open deals': queue({ statuses: OPEN_STATUSES, assignee: 'me' }),
  'Awaiting an approver': queue({ awaitingApprover: true }),
  'Search: a reference': queue({ search: 'UW-2026-09500' }),
  'Search: a rare surname': queue({ search: 'lokidi' }),
  'Search: a surname of 1%': queue({ search: 'tremblay' }),
  'Search: a surname of 10%': queue({ search: 'smith' }),
  'Search: 1%, open deals only': queue({ search: 'tremblay', statuses: OPEN_STATUSES }),
  'Search: two words': queue({ search: 'smith ottawa' }),
  'Search: two letters': queue({ search: 'mu' }),
  'Search: no match': queue({ search: 'nobodyatall' }),
  Dashboard: readDashboard,
};

const postgres = await startPostgres();
try {
  const lenders = [];
  for (const count of SIZES) lenders.push(await lenderWith(postgres.url, count));
  console.log(`${'Median ms'.padEnd(30)}${SIZES.map((size) => String(size).padStart(9)).join('')}    ratio`);
  for (const [name, read] of Object.entries(CASES)) {
    const times = lenders.map(() => []);
    // In turns, so that other load on the machine falls on both alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, services] of lenders.entries()) {
        const start = performance.now();
        await read(services);
        times[at].push(performance.now() - start);
      }
    }
    const [small, large] = times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
    const isMissed = large / small > MOST_RATIO;
    console.log(
      `${name.padEnd(30)}${[small, large, large / small].map((figure) => figure.toFixed(2).padStart(9)).join('')}${isMissed ? '  MISSED' : ''}`,
    );
    if (isMissed) process.exitCode = 1;
  }
  await Promise.all(lenders.map(({ close }) => close()));
} finally {
  postgres.dispose();
}

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '@/app/server/demo/free-port';
import { temporaryFolder } from '../support/folders';
import { startTenant } from '../support/serve-settings';
import { ServerProcess } from '../support/server-process';
import { createDatabase } from '../support/test-database';
import { Workload } from '../support/workload';

const ROUNDS = 20;

test.each(['embedded', 'PostgreSQL'])(
  'twenty rounds of kill -9 during saves and uploads lose nothing acknowledged (%s)',
  async (kind) => {
    const port = await freePort();
    const tenant = await startTenant(`http://localhost:${port}`);
    const DATABASE_URL = kind === 'embedded' ? '' : (await createDatabase(process.env.TEST_DATABASE_URL)).url;
    const server = await new ServerProcess('serve', port, temporaryFolder(), { ...tenant.env, DATABASE_URL }).start();
    onTestFinished(() => server.dispose().finally(tenant.stop));

    // One sign-in and one key exchange serve every round: they must survive too.
    const admin = await server.signIn('admin');
    const workload = new Workload();
    for (let round = 0; round < ROUNDS; round++) {
      const uploaded = workload.files.size;
      const { failures } = workload.start(admin);
      await expect.poll(() => workload.files.size, { interval: 5, timeout: 60_000 }).toBeGreaterThan(uploaded);
      // A different moment of the work each round.
      await sleep((round * 37) % 200);
      await server.stop('SIGKILL');
      expect((await failures).filter((failure) => /^\d{3} /.test(failure))).toEqual([]);
      await server.start();
    }

    expect(workload.files.size).toBeGreaterThanOrEqual(ROUNDS);
    await workload.expectAllKept(admin);
  },
);

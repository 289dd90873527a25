// The API tests again on a real PostgreSQL, then the slow tests of crashes, backups and several instances.
import { startPostgres } from './postgres.mjs';
import { ensureBuilt, run } from './set-up.mjs';

ensureBuilt();
const postgres = await startPostgres();
const args = ['run', '--project=api', '--project=resilience', ...process.argv.slice(2)];
const passed = run('vitest', args, { env: { TEST_DATABASE_URL: postgres.url } });
postgres.dispose();
process.exitCode = passed ? 0 : 1;

// The API tests again on a real PostgreSQL, and the tests of several instances that only it allows.
import { startPostgres } from './postgres.mjs';
import { ensureBuilt, run } from './set-up.mjs';

ensureBuilt();
const postgres = await startPostgres();
const args = ['run', '--project=api', '--project=postgres', ...process.argv.slice(2)];
const passed = run('vitest', args, { env: { TEST_DATABASE_URL: postgres.url } });
postgres.dispose();
process.exitCode = passed ? 0 : 1;

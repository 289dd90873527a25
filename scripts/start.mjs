import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { COMMAND, ensureBuilt, ROOT } from './set-up.mjs';

/** Any one of these means a real installation, which must never fall back to the demo. */
const REAL_SETTING = /^(ENTRA_\w+|DATABASE_URL|UW_(ORIGIN|HOST|DATA_KEY|OLD_DATA_KEYS|FIRST_ADMIN|TRUSTED_PROXIES))$/;

if (existsSync(join(ROOT, '.env'))) process.loadEnvFile(join(ROOT, '.env'));
ensureBuilt();

const hasSettings = Object.entries(process.env).some(([name, value]) => value && REAL_SETTING.test(name));
// In this process, so that a signal to it reaches the server.
process.argv.splice(2, 0, hasSettings ? 'serve' : 'demo');
await import(pathToFileURL(COMMAND).href);

import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import packageJson from '../../package.json' with { type: 'json' };
import { removeFolder } from './folders';

const CACHE = resolve(import.meta.dirname, '../../node_modules/.cache');
const TEMPLATE = join(CACHE, `empty-pglite-${packageJson.dependencies['@electric-sql/pglite']}`);

/** Copies in an embedded database with no tables, which saves each test file the seconds that making one takes. */
export async function prepareEmptyDatabase(dataFolder: string) {
  if (!existsSync(TEMPLATE)) {
    mkdirSync(CACHE, { recursive: true });
    const unfinished = mkdtempSync(`${TEMPLATE}-`);
    const { PGlite } = await import('@electric-sql/pglite');
    await (await PGlite.create(unfinished)).close();
    try {
      renameSync(unfinished, TEMPLATE);
    } catch {
      // Another test file got there first.
      removeFolder(unfinished);
    }
  }
  cpSync(TEMPLATE, join(dataFolder, 'database'), { recursive: true });
}

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'uw-test-'));

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** Those of `texts` that can be read in any file under the folder, the database's log included. */
export function readableIn(folder: string, texts: string[]) {
  const found = new Set<string>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(folder, name), { throwIfNoEntry: false })?.isFile()) continue;
    const bytes = readFileSync(join(folder, name));
    for (const text of texts) if (bytes.includes(text)) found.add(text);
  }
  return [...found];
}

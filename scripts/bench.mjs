// Runs every benchmark, or those named: `npm run bench -- statements`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, fail, ROOT, run } from './set-up.mjs';

const SUFFIX = '.bench.ts';
const known = readdirSync(join(ROOT, 'tests/bench'))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
if (wanted.some((name) => !known.includes(name))) fail(`The benchmarks are: ${known.join(', ')}.`);

ensureBuilt();
const missed = wanted.filter((name) => {
  console.log(`\n${name}`);
  return !run('tsx', [`tests/bench/${name}${SUFFIX}`]);
});
if (missed.length > 0) fail(`\nA target was missed in: ${missed.join(', ')}.`);

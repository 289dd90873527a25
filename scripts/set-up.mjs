import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
export const COMMAND = join(ROOT, 'dist/node/cli.js');
const BUILT_STAMP = join(ROOT, 'dist/.built');

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** Runs a program from the root, with the project's tools on its PATH. Returns whether it succeeded. */
export function run(program, args, { env = {}, stdio = 'inherit' } = {}) {
  const isWindows = process.platform === 'win32';
  const PATH = [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(isWindows ? ';' : ':');
  return (
    spawnSync(program, args, { cwd: ROOT, stdio, shell: isWindows, env: { ...process.env, PATH, ...env } }).status === 0
  );
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Set-up reports on stderr, because `npm pack` prints its answer on stdout. */
const TO_STDERR = { stdio: ['ignore', 2, 2] };

export function ensureInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const isInstalled = ([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === version;
  };
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.error('Installing dependencies…');
  if (!run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-dry-run', '--loglevel=error'], TO_STDERR))
    fail('npm ci failed.');
}

export function ensureBuilt() {
  ensureInstalled();
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).map((file) => join('src', file));
  const inputs = [...sources, 'index.html', 'vite.config.ts', 'package-lock.json'];
  const builtAt = existsSync(BUILT_STAMP) && existsSync(COMMAND) ? statSync(BUILT_STAMP).mtimeMs : 0;
  if (inputs.every((file) => statSync(join(ROOT, file)).mtimeMs < builtAt)) return;
  console.error('Building…');
  if (!run('vite', ['build', '--logLevel', 'warn'], { ...TO_STDERR, env: { NODE_ENV: 'production' } }))
    fail('The build failed.');
  writeFileSync(BUILT_STAMP, '');
}

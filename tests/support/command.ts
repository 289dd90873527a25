import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const COMMAND = resolve(import.meta.dirname, '../../dist/node/cli.js');

/** Runs the built `uw-suite` command to its end. */
export function runCommand(args: string[], env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, ...env },
  });
  return { status, stdout, stderr };
}

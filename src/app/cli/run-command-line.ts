import { version } from '../../../package.json';
import { UsageError, type Command } from './command';

// Loaded on demand, so that a quick command doesn't pay for the server or OCR.
const loaders = new Map(
  Object.entries(import.meta.glob<Command>(['./commands/*.ts', '!**/*.test.ts'], { import: 'command' })).map(
    ([path, load]) => [path.slice('./commands/'.length, -'.ts'.length), load],
  ),
);

const describe = (name: string, { usage, summary }: Command): string =>
  `  uw-suite ${name} ${usage}\n      ${summary}\n`;

async function overview(): Promise<string> {
  const entries = await Promise.all([...loaders].map(async ([name, load]) => describe(name, await load())));
  return `Usage:\n${entries.join('')}`;
}

function isUsageError(error: unknown): boolean {
  if (error instanceof UsageError) return true;
  return error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
}

/** Resolves to the exit code: 0 on success, 1 when input is refused, 2 on wrong usage. */
export async function runCommandLine([name = '', ...args]: string[]): Promise<number> {
  if (['--help', '-h', 'help', '--version'].includes(name)) {
    process.stdout.write(name === '--version' ? `${version}\n` : await overview());
    return 0;
  }
  const load = loaders.get(name);
  if (!load) {
    process.stderr.write(`${name ? `There is no command "${name}".\n` : ''}${await overview()}`);
    return 2;
  }
  const command = await load();
  if (args.includes('--help') || args.includes('-h')) {
    process.stdout.write(`Usage:\n${describe(name, command)}`);
    return 0;
  }
  try {
    return await command.run(args);
  } catch (error) {
    process.stderr.write(`${error instanceof Error ? error.message : String(error)}\n`);
    if (!isUsageError(error)) return 1;
    process.stderr.write(`Usage:\n${describe(name, command)}`);
    return 2;
  }
}

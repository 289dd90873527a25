import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { readDealFile, underwrite } from '@/entities/deal/index.server';
import { DEFAULT_POLICY, policyOn } from '@/entities/policy/index.server';
import { MAX_JSON_BYTES } from '@/shared/contract';
import { dateInZone } from '@/shared/lib/calendar-date';
import { UsageError, type Command } from '../command';
import { figuresReport } from '../figures-report';
import { printable } from '../text-table';

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you don’t have permission',
};

/** Stops one byte past the limit, which is enough to refuse a file of any size. */
async function readUpToLimit(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_JSON_BYTES }));
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new Error(`Can’t read ${printable(path)}: ${READ_FAILURES[code] ?? code}.`, { cause: error });
  }
}

export const command: Command = {
  usage: 'DEAL.json [--json]',
  summary: 'Give a deal’s figures and breaches under the default policy.',
  async run(args) {
    const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: 'boolean' } } });
    const [path] = positionals;
    if (path === undefined || positionals.length > 1) throw new UsageError('Name one deal file.');

    const deal = readDealFile(await readUpToLimit(path));
    const asOf = deal.asOf ?? dateInZone(new Date(), process.env.TIME_ZONE || 'America/Toronto');
    const figures = underwrite(deal, policyOn([DEFAULT_POLICY], asOf));
    process.stdout.write(
      values.json ? `${JSON.stringify({ asOf, ...figures }, null, 2)}\n` : figuresReport(figures, asOf),
    );
    return 0;
  },
};

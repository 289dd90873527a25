import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { printable } from './text-table';

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you don’t have permission',
};

/** Stops one byte past the limit, which is enough to refuse a file of any size. */
export async function readInputFile(path: string, limitBytes: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: limitBytes }));
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new Error(`Can’t read ${printable(path)}: ${READ_FAILURES[code] ?? code}.`, { cause: error });
  }
}

import { resolve } from 'node:path';
import type { Command } from '../command';
import { operationCommand } from '../operation-command';

export const command: Command = operationCommand({
  argument: 'FILE',
  summary: 'Write all the data to one file, with the sealed values still sealed.',
  toOperation: (file) => ({ name: 'backup', file: resolve(file) }),
});

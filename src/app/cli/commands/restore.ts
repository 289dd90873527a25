import { resolve } from 'node:path';
import type { Command } from '../command';
import { operationCommand } from '../operation-command';

export const command: Command = operationCommand({
  argument: 'FILE',
  summary: 'Load a backup into a new embedded or PostgreSQL database.',
  toOperation: (file, { isDemo }) => ({ name: 'restore', file: resolve(file), isDemo }),
});

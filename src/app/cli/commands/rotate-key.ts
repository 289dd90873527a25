import type { Command } from '../command';
import { operationCommand } from '../operation-command';

export const command: Command = operationCommand({
  summary: 'Seal everything again with UW_DATA_KEY. If it is interrupted, run it again.',
  toOperation: () => ({ name: 'rotate-key' }),
});

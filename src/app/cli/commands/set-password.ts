import { text } from 'node:stream/consumers';
import { UsageError, type Command } from '../command';
import { operationCommand } from '../operation-command';

const SHORTEST_PASSWORD = 15;

export const command: Command = operationCommand({
  argument: 'EMAIL',
  summary: "Set someone's password for password sign-in, from standard input. Empty input removes it.",
  async toOperation(who) {
    if (process.stdin.isTTY)
      throw new UsageError('Pipe the password in, so that it is never shown or kept in history.');
    const password = (await text(process.stdin)).replace(/\r?\n$/, '');
    if (password && password.length < SHORTEST_PASSWORD)
      throw new Error(`A password needs at least ${SHORTEST_PASSWORD} characters.`);
    return { name: 'set-password', who, password: password || null };
  },
});

import type { RefusalReason } from '../model/file-reading';
import { LIMITS } from '../model/limits';

/** The file is at fault. The message is fit to show, and quotes nothing from the file. */
export class StatementRefusal extends Error {
  override readonly name = 'StatementRefusal';

  constructor(
    readonly reason: RefusalReason,
    message: string,
  ) {
    super(message);
  }
}

export const notAStatement = (why: string): StatementRefusal =>
  new StatementRefusal('not_a_statement', `This is not a bank statement: ${why}.`);

export const damaged = (what: string): StatementRefusal =>
  new StatementRefusal('damaged', `The ${what} is damaged or incomplete. Download it again.`);

export const tooManyRows = (): StatementRefusal =>
  new StatementRefusal('too_large', `The file has too many rows: the limit is ${LIMITS.rows.toLocaleString('en-CA')}.`);

/** What each file in `commands/` exports as `command`. The file's name is the command's. */
export interface Command {
  /** The arguments after the command's name, such as `DEAL.json [--json]`. */
  usage: string;
  summary: string;
  /** Resolves to the exit code. A thrown error is printed as one sentence and exits 1; a `UsageError` exits 2. */
  run: (args: string[]) => Promise<number>;
}

export class UsageError extends Error {}

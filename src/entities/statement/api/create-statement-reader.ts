import { proxy, wrap, type Remote } from 'comlink';
import { failureOf } from '@/shared/lib/browser-page-reader';
import type { StatementReader, StatementWorker } from './statement-worker';

interface Running {
  worker: Worker;
  remote: Remote<StatementWorker>;
  failure: Promise<never>;
}

/** Reads files in a worker, which starts with the first of them. */
export function createStatementReader(): StatementReader {
  let running: Running | undefined;
  const stop = (): void => {
    running?.worker.terminate();
    running = undefined;
  };
  const start = (): Running => {
    const worker = new Worker(new URL('./statement.worker.ts', import.meta.url), { type: 'module' });
    const failure = failureOf(worker);
    failure.catch(() => running?.worker === worker && stop());
    return { worker, remote: wrap<StatementWorker>(worker), failure };
  };
  return {
    read(file, answers, onProgress) {
      const { remote, failure } = (running ??= start());
      return Promise.race([remote.read(file, answers, proxy(onProgress)), failure]);
    },
    abort: (id) => void running?.remote.abort(id),
    stop,
  };
}

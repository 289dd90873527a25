import { wrap, type Remote } from 'comlink';
import { failureOf } from '@/shared/lib/browser-page-reader';
import type { AnalysisWorker } from './analysis.worker';

export interface Analyser {
  id: string;
  ask: <Answer>(question: (worker: Remote<AnalysisWorker>) => Promise<Answer>) => Promise<Answer>;
  /** Does nothing once it is stopped: rows that arrive after the page has gone must not start it again. */
  load: (fileId: string, pages: string[]) => Promise<void> | undefined;
  stop: () => void;
}

/** The worker starts with the first question, and starts afresh after it is stopped or fails. */
export function createAnalyser(): Analyser {
  let running: { worker: Worker; remote: Remote<AnalysisWorker>; failure: Promise<never> } | undefined;
  const stop = (): void => {
    running?.worker.terminate();
    running = undefined;
  };
  return {
    id: crypto.randomUUID(),
    stop,
    load: (fileId, pages) => running?.remote.load(fileId, pages),
    ask(question) {
      if (!running) {
        const worker = new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
        running = { worker, remote: wrap(worker), failure: failureOf(worker) };
        running.failure.catch(stop);
      }
      return Promise.race([question(running.remote), running.failure]);
    },
  };
}

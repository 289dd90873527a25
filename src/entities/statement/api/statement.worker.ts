import { expose } from 'comlink';
import { createBrowserPageReader } from '@/shared/lib/browser-page-reader';
import { readStatementFile } from '../lib/read-statement-file';
import type { StatementWorker } from './statement-worker';

const reader = createBrowserPageReader();
const readings = new Map<string, AbortController>();

expose({
  async read({ id, name, blob }, answers, onProgress) {
    const controller = new AbortController();
    readings.set(id, controller);
    try {
      const bytes = new Uint8Array(await blob.arrayBuffer());
      return await readStatementFile({ id, name, bytes }, reader, {
        ...answers,
        signal: controller.signal,
        onProgress,
      });
    } finally {
      if (readings.get(id) === controller) readings.delete(id);
    }
  },
  abort: (id) => readings.get(id)?.abort(),
} satisfies StatementWorker);

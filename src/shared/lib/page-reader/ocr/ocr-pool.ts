import type { OcrEngine, OcrWorker } from './ocr-engine';

/** A job that never asks for its engine starts no worker. */
type Job<Result> = (engine: () => OcrEngine) => Promise<Result>;

export interface OcrPool {
  /** Runs a job once a worker is free, so that only pages being read are in memory. Aborting ends its worker. */
  run: <Result>(job: Job<Result>, signal?: AbortSignal) => Promise<Result>;
  close: () => void;
}

/** Starts workers only as they are needed, up to `size`. */
export function createOcrPool(startWorker: () => OcrWorker, size: number): OcrPool {
  const idle: OcrWorker[] = [];
  const waiting: (() => void)[] = [];
  const closing = new AbortController();
  let running = 0;

  async function runOnWorker<Result>(job: Job<Result>, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    let worker = idle.pop();
    let fail: (reason: unknown) => void = () => undefined;
    const failed = new Promise<never>((_, reject) => (fail = reject));
    const stop = (): void => fail(signal.reason);
    signal.addEventListener('abort', stop);
    const engine = (): OcrEngine => {
      worker ??= startWorker();
      worker.failure.catch(fail);
      return worker.engine;
    };
    try {
      const result = await Promise.race([job(engine), failed]);
      if (worker) idle.push(worker);
      return result;
    } catch (error) {
      worker?.terminate();
      throw error;
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  return {
    async run(job, signal) {
      if (running < size) running++;
      else await new Promise<void>((resolve) => waiting.push(resolve));
      try {
        return await runOnWorker(job, AbortSignal.any(signal ? [signal, closing.signal] : [closing.signal]));
      } finally {
        const next = waiting.shift();
        if (next) next();
        else running--;
      }
    },
    close() {
      closing.abort();
      for (const worker of idle.splice(0)) worker.terminate();
    },
  };
}

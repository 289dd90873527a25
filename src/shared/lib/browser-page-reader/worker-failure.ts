/** Rejects if the worker can't be loaded or crashes, when the calls made to it would never be answered. */
export const failureOf = (worker: Worker): Promise<never> =>
  new Promise((_, reject) =>
    worker.addEventListener('error', () =>
      reject(new Error('The page reader stopped. Reload the page and try again.')),
    ),
  );

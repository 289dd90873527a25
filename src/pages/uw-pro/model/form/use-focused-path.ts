import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['focusin', 'focusout']) document.addEventListener(event, listener, { signal: listening.signal });
  return () => listening.abort();
}

/** The path of the field that has the cursor, which is its element's id. */
export const useFocusedPath = (): string | undefined =>
  useSyncExternalStore(subscribe, () => document.activeElement?.id);

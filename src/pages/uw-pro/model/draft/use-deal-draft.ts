import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { useFreshDealView, useSaveDeal, type DealView } from '@/entities/deal-file';
import { hasStatus } from '@/shared/api';
import { useAutosave, type Autosave } from '@/shared/lib/autosave';
import { useUnsavedWork } from '@/shared/lib/unsaved-work';
import { createDraftStore, identified, type DraftStore, type Saved } from './draft-store';
import { isSame } from './merge';
import type { Row } from './tree';

export interface DealDraft {
  store: DraftStore;
  autosave: Autosave;
  /** The other person's version, while there is a conflict. */
  theirs: Saved | undefined;
  /** Ends a conflict by saving `merged` over their version or, without it, by taking theirs. */
  settle(merged?: Row): void;
}

/** One deal's draft, saved as it is typed. */
export function useDealDraft(view: DealView): DealDraft {
  const [store] = useState(() => createDraftStore(view));
  const [theirs, setTheirs] = useState<Saved>();
  const readAgain = useFreshDealView(view.id);
  const saveDeal = useSaveDeal();
  // After a save with no answer, the server may hold something else even when the draft is back as it was.
  const isInDoubt = useRef(false);

  async function save(): Promise<void> {
    const { deal, saved } = store.get();
    if (!isInDoubt.current && isSame(deal, saved.deal)) return;
    isInDoubt.current = true;
    try {
      const { version } = await saveDeal(deal, { id: view.id, version: saved.version });
      isInDoubt.current = false;
      store.acknowledge(deal, version);
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      const current = identified(await readAgain());
      // Attaching an analysis or a review moves the version without touching anything that is typed here.
      if (current.version > saved.version && isSame(current.deal, saved.deal)) {
        store.rebase(current, store.get().draft);
        return save();
      }
      setTheirs(current);
      throw error;
    }
  }

  const autosave = useAutosave(save);
  const { edited, status } = autosave;
  useEffect(
    () =>
      store.subscribe(() => {
        const { deal, saved } = store.get();
        if (isInDoubt.current || !isSame(deal, saved.deal)) edited();
      }),
    [store, edited],
  );

  const hasProblems = useSyncExternalStore(store.subscribe, () => store.get().problems.length > 0);
  useUnsavedWork(hasProblems);

  useEffect(() => {
    if (status === 'saved' && !hasProblems && view.version > store.get().saved.version) store.rebase(view);
  }, [store, view, status, hasProblems]);

  function settle(merged?: Row): void {
    if (!theirs) return;
    isInDoubt.current = false;
    store.rebase(theirs, merged);
    setTheirs(undefined);
    if (merged) autosave.resolveConflict();
    else autosave.discard();
  }

  return { store, autosave, theirs, settle };
}

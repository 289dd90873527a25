import { useRef, useState } from 'react';
import { useDealAction, useFreshDealView, type DealActionInput, type DealView } from '@/entities/deal-file';
import { hasStatus } from '@/shared/api';
import { useAutosave, type Autosave } from '@/shared/lib/autosave';
import { mergeParts, type Merge } from './merge-parts';

interface Stored<Parts> {
  version: number;
  parts: Parts;
}

interface Draft<Parts> {
  base: Stored<Parts>;
  /** The very object in `base` once it is saved. */
  parts: Parts;
}

interface WriteUpOptions<Parts> {
  view: DealView;
  read: (view: DealView) => Stored<Parts>;
  toAction: (parts: Parts, version: number) => DealActionInput;
}

export interface WriteUp<Parts> {
  parts: Parts;
  edit: (parts: Parts) => void;
  autosave: Autosave;
  /** The version that the draft builds on, as of this moment. */
  versionNow: () => number;
  conflict: (Merge<Parts> & { keep: (whose: 'mine' | 'theirs') => void }) | undefined;
}

/** An autosaved draft of a deal's notes, business notes or exception. A refetch never replaces unsaved words. */
export function useWriteUp<Parts extends object>({ view, read, toAction }: WriteUpOptions<Parts>): WriteUp<Parts> {
  const act = useDealAction(view.id);
  const readFresh = useFreshDealView(view.id);
  const [shown, setShown] = useState<Draft<Parts>>();
  const [theirs, setTheirs] = useState<Stored<Parts>>();
  const [unanswered, setUnanswered] = useState<Parts[]>([]);
  // A save outlives the render that started it.
  const latest = useRef<Draft<Parts>>(undefined);

  const stored = read(view);
  const orStored = (draft: Draft<Parts> | undefined): Draft<Parts> =>
    draft && (draft.parts !== draft.base.parts || draft.base.version >= stored.version)
      ? draft
      : { base: stored, parts: stored.parts };
  const mergeWith = (other: Stored<Parts>, { base, parts }: Draft<Parts>): Merge<Parts> =>
    mergeParts({ base: base.parts, mine: parts, theirs: other.parts, unanswered });

  function hold(draft: Draft<Parts>): void {
    latest.current = draft;
    setShown(draft);
  }

  async function save(): Promise<void> {
    const { base, parts } = orStored(latest.current);
    try {
      const { version } = read(await act(toAction(parts, base.version)));
      setUnanswered([]);
      hold({ base: { version, parts }, parts: latest.current?.parts ?? parts });
    } catch (error) {
      if (!hasStatus(error, 409)) {
        setUnanswered((earlier) => (earlier.includes(parts) ? earlier : [...earlier, parts]));
        throw error;
      }
      const other = read(await readFresh());
      const { keepingMine, clashes } = mergeWith(other, orStored(latest.current));
      if (clashes.length > 0 || other.version === base.version) {
        setTheirs(other);
        throw error;
      }
      hold({ base: other, parts: keepingMine });
      await save();
    }
  }
  const autosave = useAutosave(save);

  const draft = orStored(shown);
  const merge = theirs && mergeWith(theirs, draft);
  return {
    parts: draft.parts,
    autosave,
    versionNow: () => orStored(latest.current).base.version,
    edit(parts) {
      hold({ base: orStored(latest.current).base, parts });
      autosave.edited();
    },
    conflict: merge && {
      ...merge,
      keep(whose) {
        hold({ base: theirs, parts: whose === 'mine' ? merge.keepingMine : merge.keepingTheirs });
        setTheirs(undefined);
        autosave.resolveConflict();
      },
    },
  };
}

import { isMaskedSin, maskSin, type Deal } from '@/entities/deal';
import { merge } from './merge';
import { salvage, type Salvaged } from './salvage';
import { counterpartAt, withRowIds, withValueAt, type Row } from './tree';

export interface Saved {
  deal: Deal;
  version: number;
}

export interface DraftState extends Salvaged {
  /** What is on screen. */
  draft: Row;
  /** What the draft builds on. */
  saved: Saved;
}

export interface DraftStore {
  get(): DraftState;
  subscribe(listener: () => void): () => void;
  /** Returns a function that takes the edit back, keeping whatever was typed since. */
  edit(change: (draft: Row) => Row): () => void;
  set(path: string, value: unknown): () => void;
  /** Builds on another version, with `draft` on screen or else that version itself. */
  rebase(saved: Saved, draft?: Row): void;
  /** `sent` is now on the server, as `version`. */
  acknowledge(sent: Deal, version: number): void;
}

export const identified = ({ deal, version }: Saved): Saved => ({ deal: withRowIds(deal) as Deal, version });

/** A SIN leaves the page once it is saved, unless it has been retyped since. */
function maskSent(tree: Row, valid: Deal, sent: Deal): Row {
  return valid.borrowers.reduce((masked, { sin }, at) => {
    const path = `borrowers.${at}.sin`;
    const wasSent = sin && !isMaskedSin(sin) && counterpartAt(valid, path, sent) === sin;
    return wasSent ? withValueAt(masked, path, maskSin(sin)) : masked;
  }, tree);
}

/**
 * Holds one deal's draft, outside React so that a keystroke redraws only its own field.
 *
 * Not react-hook-form: that fills an empty field from the default at the same index, which after a row is removed is
 * another row's figure.
 */
export function createDraftStore(initial: Saved): DraftStore {
  const listeners = new Set<() => void>();
  const stateOf = (saved: Saved, draft: Row = saved.deal): DraftState => ({
    draft,
    saved,
    ...salvage(draft, saved.deal),
  });
  let state = stateOf(identified(initial));

  function show(saved: Saved, draft?: Row): void {
    state = stateOf(saved, draft);
    for (const listener of listeners) listener();
  }

  function edit(change: (draft: Row) => Row): () => void {
    const before = state.draft;
    const after = withRowIds(change(before));
    show(state.saved, after);
    const undone = (): Row =>
      merge({ base: after, mine: state.draft, theirs: before }, ({ changedBy }) =>
        changedBy === 'theirs' ? 'theirs' : 'mine',
      );
    return () => show(state.saved, undone());
  }

  return {
    get: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    edit,
    set: (path, value) => edit((draft) => withValueAt(draft, path, value)),
    rebase: (saved, draft) => show(identified(saved), draft),
    acknowledge(sent, version) {
      show({ deal: maskSent(sent, sent, sent) as Deal, version }, maskSent(state.draft, state.deal, sent));
    },
  };
}

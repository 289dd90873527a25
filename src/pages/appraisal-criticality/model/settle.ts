import { get, set } from 'react-hook-form';
import { editsSchema, type Edits } from '@/entities/appraisal';

export interface Settled {
  edits: Edits;
  /** By the path of each field that can't be saved as typed. */
  problems: ReadonlyMap<string, string>;
}

/** What can be saved of a draft. A field that is wrong keeps its saved value, while what was typed stays on screen. */
export function settle(draft: Edits, saved: Edits): Settled {
  const parsed = editsSchema.safeParse(draft);
  if (parsed.success) return { edits: parsed.data, problems: new Map() };

  const problems = new Map(parsed.error.issues.map(({ path, message }) => [path.join('.'), message]));
  const mended = structuredClone(draft);
  // Once a row is added or removed, the saved value at the same place may be another row's.
  const isInPlace = (path: string): boolean =>
    [...path.matchAll(/\.\d+(?=\.)/g)].every(
      ({ index }) => get(saved, `${path.slice(0, index)}.length`) === get(draft, `${path.slice(0, index)}.length`),
    );
  for (const path of problems.keys()) {
    const blank = /(?:\.label|^comments|^correctionReasons\..*)$/.test(path) ? '' : null;
    set(mended, path, (isInPlace(path) ? get(saved, path) : undefined) ?? blank);
  }
  for (const comparable of mended.fields.comparables) {
    comparable.adjustments = comparable.adjustments.filter(({ amountCents }) => amountCents !== null);
  }
  return { edits: editsSchema.safeParse(mended).data ?? saved, problems };
}

import { describeChanges } from '@/entities/deal-file';

const isSame = (one: unknown, other: unknown): boolean => describeChanges({ part: one }, { part: other }).length === 0;

interface Versions<Parts> {
  /** What both started from. */
  base: Parts;
  mine: Parts;
  theirs: Parts;
  /** Earlier saves whose answers never came. "Theirs" may be one of these. */
  unanswered: Parts[];
}

export interface Merge<Parts> {
  /** Each side's changes, and mine wherever they clash. */
  keepingMine: Parts;
  keepingTheirs: Parts;
  clashes: (keyof Parts)[];
}

/** Two people who worked on different parts of a write-up have no conflict. */
export function mergeParts<Parts extends object>({ base, mine, theirs, unanswered }: Versions<Parts>): Merge<Parts> {
  const names = Object.keys({ ...base, ...mine, ...theirs }) as (keyof Parts)[];
  const isFromMe = (name: keyof Parts): boolean =>
    [base, mine, ...unanswered].some((own) => isSame(own[name], theirs[name]));
  const isMyChange = (name: keyof Parts): boolean => !isSame(base[name], mine[name]);
  const clashes = names.filter((name) => isMyChange(name) && !isFromMe(name));
  const choosing = (isMine: (name: keyof Parts) => boolean): Parts =>
    Object.fromEntries(
      names.map((name) => [name, (isMine(name) ? mine : theirs)[name]]).filter(([, part]) => part !== undefined),
    ) as Parts;
  return {
    keepingMine: choosing((name) => isFromMe(name) || isMyChange(name)),
    keepingTheirs: choosing(isFromMe),
    clashes,
  };
}

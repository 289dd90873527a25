/** Where some text lies in a longer one. */
export interface Span {
  start: number;
  end: number;
}

const LOOK_ALIKES: Record<string, string> = {
  '’': "'",
  '‘': "'",
  '–': '-',
  '—': '-',
  '−': '-',
  '‑': '-',
  '‐': '-',
  œ: 'o',
  º: 'o',
};

/** Lower case, with no accents and plain punctuation. The length never changes, so a match's place holds in the original. */
export const fold = (text: string): string =>
  text.replace(/[^ -@[-~]/g, (character) => {
    const lower = character.toLowerCase().charAt(0);
    return /\s/.test(lower) ? ' ' : (LOOK_ALIKES[lower] ?? lower.normalize('NFD').charAt(0));
  });

/** Any of some patterns, as whole words. */
export const anyOf = (...patterns: readonly RegExp[]): RegExp =>
  new RegExp(`(?<![a-z0-9])(?:${patterns.map(({ source }) => source).join('|')})(?:(?<![a-z0-9])|(?![a-z0-9]))`);

const NEW_CLAUSE = /(?:and (?:the|an?|its|there)|et (?:le|la|les|l|une?|il)|but|while|whereas|although|mais|tandis)\b/;

/** "The tank, long disused, is buried" and "the tank, which is buried". */
export const ASIDE =
  /, (?!and\b|et\b|but\b|mais\b)[^,;]{3,45},(?= (?:is|are|was|were|has|have|lies|remains|shows|est|sont|demeure)\b)|, (?:which|qui)/;

/** One pattern and then another in the same clause, with at most `gap` words between them. */
export const followedBy = (first: RegExp, second: RegExp, gap: number): RegExp =>
  new RegExp(
    `(?:${first.source})(?:${ASIDE.source}|[ '-]+(?!${NEW_CLAUSE.source})[^ ,;'-]+){0,${gap}}?[ '-]+(?:${second.source})`,
  );

/** The same, in either order. */
export const near = (one: RegExp, other: RegExp, gap: number): RegExp =>
  new RegExp(`${followedBy(one, other, gap).source}|${followedBy(other, one, gap).source}`);

const everywhere = new WeakMap<RegExp, RegExp>();

export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const global = everywhere.get(pattern) ?? new RegExp(pattern.source, `${pattern.flags}g`);
  everywhere.set(pattern, global);
  return [...text.matchAll(global)];
}

export const spansOf = (pattern: RegExp, text: string): Span[] =>
  matchesOf(pattern, text).map((match) => ({ start: match.index, end: match.index + match[0].length }));

export const countWords = (text: string): number => text.match(/[\p{L}\d]+/gu)?.length ?? 0;

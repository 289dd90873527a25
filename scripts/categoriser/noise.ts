import type { Random } from './random';

const MISREADINGS: readonly (readonly [RegExp, string])[] = [
  [/O/i, '0'],
  [/I/i, '1'],
  [/I/i, 'l'],
  [/L/i, 'I'],
  [/S/i, '5'],
  [/B/, '8'],
  [/m/i, 'rn'],
  [/E/, 'F'],
  [/e/, 'c'],
  [/N/, 'M'],
  [/ /, ''],
];

/** Spoils one place in the text, as OCR would. */
export function misread(text: string, { pick, between }: Random): string {
  const from = between(0, Math.max(0, text.length - 2));
  const [seen, read] = pick(MISREADINGS);
  return text.slice(0, from) + text.slice(from).replace(seen, read);
}

/** Drops a long word's vowels, as a bank short of room would. */
export const abbreviate = (text: string, { chance }: Random): string =>
  text.replace(/\p{L}{7,}/gu, (word) => (chance(0.5) ? word.charAt(0) + word.slice(1).replace(/[aeiou]/gi, '') : word));

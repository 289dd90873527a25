import { LIMITS } from '../../model/limits';

/** Lower case, without accents, and with single spaces: what wording is matched against. */
export const fold = (text: string): string =>
  (/^[ -~]*$/.test(text) ? text : text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[’‘`]/g, "'"))
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();

/** Text fit to keep: one line, of bounded length. */
export const tidy = (text: string): string =>
  text
    .slice(0, LIMITS.textLength)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cf}/gu, '')
    .trim();

export function editDistance(one: string, other: string): number {
  let previous = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let row = 1; row <= one.length; row++) {
    const current = [row];
    for (let column = 1; column <= other.length; column++) {
      const substitution = (previous[column - 1] ?? 0) + Number(one[row - 1] !== other[column - 1]);
      current.push(Math.min(substitution, (previous[column] ?? 0) + 1, (current[column - 1] ?? 0) + 1));
    }
    previous = current;
  }
  return previous[other.length] ?? 0;
}

/** Whether OCR could have made `read` of `wanted`: one slip in seven letters. */
export function isMisreadingOf(read: string, wanted: string): boolean {
  const slips = Math.floor(wanted.length / 7);
  return Math.abs(read.length - wanted.length) <= slips && editDistance(read, wanted) <= slips;
}

const LOOKALIKES: Record<string, string> = { o: '0', q: '0', d: '0', i: '1', l: '1', '|': '1', z: '2', s: '5', b: '8' };

/** Turns the letters that OCR takes digits for back into digits. */
export const asDigits = (text: string): string =>
  text.replace(/[oqdil|zsb]/gi, (letter) => LOOKALIKES[letter.toLowerCase()] ?? letter);

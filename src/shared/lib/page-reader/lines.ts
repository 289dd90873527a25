import type { Word } from './page';

const middleOf = ({ box }: Word): number => (box.top + box.bottom) / 2;
const heightOf = ({ box }: Word): number => box.bottom - box.top;

/** Gathers words into the lines that they are printed on, right across the page: top to bottom, then left to right. */
export function groupIntoLines(words: readonly Word[]): Word[][] {
  const lines: { words: Word[]; middle: number; height: number }[] = [];
  for (const word of words.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const line = lines.at(-1);
    if (line && middleOf(word) - line.middle < 0.5 * Math.min(line.height, heightOf(word))) {
      line.words.push(word);
      line.middle += (middleOf(word) - line.middle) / line.words.length;
      line.height += (heightOf(word) - line.height) / line.words.length;
    } else {
      lines.push({ words: [word], middle: middleOf(word), height: heightOf(word) });
    }
  }
  return lines.map((line) => line.words.sort((a, b) => a.box.left - b.box.left));
}

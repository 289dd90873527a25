import { enclose, groupIntoLines, type Box, type Page, type Word } from '@/shared/lib/page-reader';
import { fold } from '../wording/patterns';
import { isMark, wordsWithMarks } from './marks';
import type { TickBox } from './tick-boxes';

/** Words that stand together on a line, apart from the rest. A mark is a cell by itself. */
export interface Cell {
  words: Word[];
  text: string;
  box: Box;
}

export interface Line extends Cell {
  page: Page;
  cells: Cell[];
}

export const centreOf = ({ box }: { box: Box }): number => (box.left + box.right) / 2;

export const cellOf = (words: Word[]): Cell => ({
  words,
  text: words.map(({ text }) => text).join(' '),
  box: enclose(words.map(({ box }) => box)),
});

/** `gap` is in ems. */
export function splitAtGaps(words: readonly Word[], gap: number): Cell[] {
  const groups: Word[][] = [];
  for (const word of words) {
    const last = groups.at(-1)?.at(-1);
    if (last && !isMark(last) && !isMark(word) && word.box.left - last.box.right <= gap * word.size)
      groups.at(-1)?.push(word);
    else groups.push([word]);
  }
  return groups.map(cellOf);
}

function cellsOf(words: Word[]): Cell[] {
  const gaps = words.slice(1).map((word, index) => (word.box.left - (words[index]?.box.right ?? 0)) / word.size);
  // Justified and typewritten lines have wide spaces throughout.
  const usual = gaps.length >= 5 ? (gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 4)] ?? 0) : 0;
  const cells = splitAtGaps(words, usual < 1.2 ? Math.max(1, 2.2 * usual) : 1);
  const [first, second, ...rest] = cells;
  const isListed = first && second && /^(?:\(?(?:\d{1,2}|[a-z])[.)]|[•▪■·*–-])$/.test(first.text) && rest.length === 0;
  return isListed && !second.words.some(isMark) ? [cellOf(words)] : cells;
}

const isDust = ({ page, text, words }: Line): boolean =>
  page.readBy === 'ocr' && !/[\p{L}\d]{3}/u.test(text) && words.length < 3 && !words.some(isMark);

const MARGIN = 0.085;
const inMargin = ({ page, box }: Line): boolean =>
  box.bottom < MARGIN * page.height || box.top > (1 - MARGIN) * page.height;
const patternOf = ({ text }: Line): string =>
  fold(text)
    .replace(/\d+/, '#')
    .replace(/\d+\W*(?:(?:of|de|sur|\/) \d+)?\W*$/, '#');

/** The report's lines, without the headers and footers that would interrupt a sentence or a grid at each page. */
export function linesOf(pages: readonly Page[], boxesByPage: ReadonlyMap<number, TickBox[]>): Line[] {
  const lines = pages.flatMap((page) =>
    groupIntoLines(wordsWithMarks(page, boxesByPage.get(page.number) ?? [])).map((words) => ({
      ...cellOf(words),
      page,
      cells: cellsOf(words),
    })),
  );
  const repeats = new Map<string, number>();
  for (const pattern of lines.filter(inMargin).map(patternOf)) repeats.set(pattern, (repeats.get(pattern) ?? 0) + 1);
  const isRunning = (line: Line): boolean =>
    inMargin(line) &&
    (repeats.get(patternOf(line)) ?? 0) > 1 &&
    !/\b(?:comparable|sale|vente)\b.*\d.*\d/i.test(line.text);
  return lines
    .filter((line) => !isDust(line))
    .filter((line) => !isRunning(line) || (line.page === pages[0] && line.box.top < line.page.height / 2));
}

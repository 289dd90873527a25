import type { Word } from '@/shared/lib/page-reader';
import { fold } from '../wording/fold';
import { hasYear, MONTHS, parseDate, WEEKDAY, type PrintedDate } from '../wording/printed-date';
import { parseScannedDate } from '../wording/scanned';
import type { FigureSpan } from './figures-in-line';
import { CELL_GAP, gapBefore, spanOfWords, textOf, type Span } from './span';

export interface DateSpan extends Span {
  date: PrintedDate;
  /** The same without its last word, when that may be the description's first rather than a year. */
  shorter?: DateSpan | undefined;
}

const MOST_WORDS = 5;
/** In ems: a day may be set flush right of its month. */
const WIDEST_GAP = 1.7;

const isMonth = (word: Word | undefined): boolean => MONTHS.has(fold(word?.text ?? '').replace(/[.,]$/, ''));

function mayStartDate({ text }: Word): boolean {
  if (/\d/.test(text)) return true;
  const folded = text.length > 10 ? '' : fold(text);
  return MONTHS.has(folded.replace(/[.,]$/, '')) || WEEKDAY.test(folded);
}

function dateAt(words: readonly Word[], start: number, limit: number, isScan: boolean): DateSpan | undefined {
  let most = start + 1;
  while (most < Math.min(limit, start + MOST_WORDS) && gapBefore(words, most) < WIDEST_GAP) most++;
  for (let end = most; end > start; end--) {
    const own = words.slice(start, end);
    const endsInNumber = own.length > 2 && /^\d+$/.test(own.at(-1)?.text ?? '');
    // In `01 DEC 03 DEC`, 03 is the next date's day and not this one's year.
    if (
      endsInNumber &&
      (gapBefore(words, end - 1) > CELL_GAP ||
        (isMonth(words[end]) && !isMonth(own[0]) && own.at(-1)?.text.length === 2))
    )
      continue;
    const text = textOf(own);
    const isWholeCell = isScan && /\d/.test(text) && gapBefore(words, end) > 0.5 && own.length <= 3;
    // Bare digits are a reference number, unless they start with a year.
    const date = /^(?!20)\d+$/.test(text) ? undefined : isWholeCell ? parseScannedDate(text) : parseDate(text);
    if (!date) continue;
    const shorter = endsInNumber && hasYear(date) ? dateAt(words, start, end - 1, isScan) : undefined;
    return { ...spanOfWords(own), date, shorter };
  }
  return undefined;
}

/** Some statements print the month and the day as two narrow columns of digits. */
function pairAt(words: readonly Word[], start: number): DateSpan | undefined {
  const own = words.slice(start, start + 2);
  const isPair = own.length === 2 && own.every(({ text }) => /^\d{2}$/.test(text)) && gapBefore(words, start + 1) < 2.5;
  const date = isPair ? parseDate(own.map(({ text }) => text).join('/')) : undefined;
  return date && { ...spanOfWords(own), date };
}

/** The dates that start a cell. One in the middle of a sentence is passed over. */
export function datesIn(words: readonly Word[], figures: readonly FigureSpan[], isScan: boolean): DateSpan[] {
  const inFigure = new Set(figures.flatMap((figure) => figure.words));
  const spans: DateSpan[] = [];
  let afterDate = 0;
  words.forEach((word, index) => {
    if (index < afterDate || inFigure.has(word)) return;
    const before = words[index - 1];
    const isStart = !before || index === afterDate || inFigure.has(before) || gapBefore(words, index) > CELL_GAP;
    if (!isStart || !(isScan || mayStartDate(word))) return;
    const nextFigure = words.findIndex((each, at) => at > index && inFigure.has(each));
    const span =
      dateAt(words, index, nextFigure < 0 ? words.length : nextFigure, isScan) ??
      (index === afterDate ? pairAt(words, index) : undefined);
    if (!span) return;
    spans.push(span);
    afterDate = index + span.words.length;
  });
  return spans;
}

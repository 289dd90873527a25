import { count, isPresent, median } from '../../model/tally';
import { isMoneyRole } from '../wording/column-roles';
import { headingAt, type Heading } from './heading';
import { lineOf, wordsOutside, type Line } from './line';
import { bodyOf } from './table-body';
import { dateColumns, moneyColumns } from './table-columns';
import { hasFigure, isDated, readLine, type Layout, type TableLine } from './table-line';

/** A table, or the part of one that is on one page. */
export interface Table extends Layout {
  left: number | undefined;
}

export interface BodyLine extends TableLine {
  table: Table;
  isOdd: boolean;
}

/** A page's lines in order, each either in a table or around one. */
export type Item = { body: BodyLine } | { around: Line; isHeading?: boolean };

const FEWEST_ROWS_ABOVE_HEADING = 3;

/** Parts a line from the panel printed beside its table. */
function crop(line: Line, heading: Heading | undefined): { own: Line | undefined; beside: Line | undefined } {
  const [first, last] = [heading?.cells[0], heading?.cells.at(-1)];
  if (!first || !last) return { own: line, beside: undefined };
  const end = isMoneyRole(last.role)
    ? wordsOutside(line.words, [...line.figures, ...line.dates]).find(
        ({ text, box }) => box.left > last.box.right + line.em && /\p{L}{2}/u.test(text),
      )
    : undefined;
  const start = first.role === 'date' ? first.box.left - 4 * line.em : -Infinity;
  const kept = line.words.filter(({ box }) => box.right > start && box.left < (end?.box.left ?? Infinity));
  if (kept.length === line.words.length) return { own: line, beside: undefined };
  const part = (words: Line['words']): Line | undefined =>
    words.length > 0
      ? lineOf(
          line.page,
          words,
          line.figures.filter((span) => span.words.every((word) => words.includes(word))),
        )
      : undefined;
  return { own: part(kept), beside: part(line.words.filter((word) => !kept.includes(word))) };
}

/** Summaries above and below a table have columns of their own, which must not count among its. */
function linesAmongRows(lines: readonly Line[], isHeaded: boolean): readonly Line[] {
  const isSeed = (line: Line, index: number): boolean =>
    line.dates.length > 0 && !line.marker && lines.slice(index, index + 4).some(({ cells }) => cells.length > 0);
  const [first, last] = [lines.findIndex(isSeed), lines.findLastIndex(isSeed)];
  const end = lines.findIndex(
    ({ marker, cells }, index) => index > last && marker && marker !== 'opening' && cells.length > 0,
  );
  const summaryEnd = lines.findLastIndex(({ marker }, index) => index < first && marker);
  return lines.slice(isHeaded ? 0 : Math.max(summaryEnd, 0), end < 0 || last < 0 ? undefined : end + 1);
}

function readSegment(all: readonly Line[], heading: Heading | undefined, continued: Table | undefined): Item[] {
  const parts = all.map((line) => crop(line, heading));
  const lines = parts.map(({ own }) => own).filter(isPresent);
  const sample = linesAmongRows(lines, heading !== undefined);
  const em = median(sample.filter(({ cells }) => cells.length > 0).map((line) => line.em)) ?? 10;
  const layout = { heading, money: moneyColumns(sample, heading, em), dates: dateColumns(sample, heading, em) };
  // A list of daily balances, or of dates, is no table of transactions.
  if (layout.money.every(({ role }) => role === 'balance' || role === 'aside'))
    return all.map((around) => ({ around }));

  const read = new Map(lines.map((line) => [line, readLine(line, layout)]));
  const body = bodyOf([...read.values()], layout, continued?.left);
  const table = { ...layout, left: body.left };
  return parts.flatMap(({ own, beside }): Item[] => {
    const line = own && read.get(own);
    const items: Item[] = beside ? [{ around: beside }] : [];
    if (line && body.lines.has(line)) return [...items, { body: { ...line, table, isOdd: body.odd.has(line) } }];
    return own ? [...items, { around: own }] : items;
  });
}

export const bodyLinesOf = (items: readonly Item[]): BodyLine[] =>
  items.flatMap((item) => ('body' in item ? [item.body] : []));

/** Finds the tables on the pages of one statement: under their headings, or by their dated rows where there are none. */
export function findTables(pages: readonly Line[][]): Item[] {
  const items: Item[][] = [];
  let open: Table | undefined;
  for (const lines of pages) {
    let [start, heading]: [number, Heading | undefined] = [0, undefined];
    for (let index = 0; index <= lines.length; index++) {
      const next = headingAt(lines, index);
      if (!next && index < lines.length) continue;
      const own = lines.slice(start, index);
      const segment = readSegment(own, heading, open);
      const body = bodyLinesOf(segment);
      const rows = count(body, (line) => hasFigure(line) && !line.marker && (isDated(line) || open !== undefined));
      const isChance = !heading && next !== undefined && rows < (open ? 1 : FEWEST_ROWS_ABOVE_HEADING);
      items.push(isChance ? own.map((around) => ({ around })) : segment);
      const last = isChance ? undefined : body.findLast(hasFigure);
      if (last) open = last.marker === 'closing' ? undefined : last.table;
      if (!next) break;
      items.push(next.lines.map((around) => ({ around, isHeading: true })));
      [start, heading] = [index + next.lines.length, next];
      index = start - 1;
    }
  }
  return items.flat();
}

import { enclose, type Word } from '@/shared/lib/page-reader';
import { count } from '../../model/tally';
import { isMoneyRole, roleOfHeading, type ColumnRole } from '../wording/column-roles';
import { fold } from '../wording/fold';
import { markerOf } from '../wording/line-labels';
import { isScan, stepBetween, type Line } from './line';
import { CELL_GAP, gapBefore, phrasesOf, sharedWidth, splitWords, textOf, type Span } from './span';

export interface HeadingCell extends Span {
  role: ColumnRole | undefined;
}

/** A table's column headings, which may take several lines. */
export interface Heading {
  cells: HeadingCell[];
  lines: Line[];
}

const MOST_LINES = 4;
const MOST_WORDS_A_CELL = 8;
/** A quick test that spares most lines the full one. */
const HEADING_WORD =
  /dat|day|jour|mm|jj|desc|d[ée]tail|trans|post|amount|montant|bal|sol|d[ée]bit|cr[ée]dit|withdr|retrait|d[ée]p[oô]|money|paid|funds|che?que|ch[èe]q/i;
const JOINER = /^(?:.*[/&]|and|et|or|ou|de|du|of|des)$/i;
const STANDS_ALONE: ReadonlySet<ColumnRole | undefined> = new Set([
  'in',
  'out',
  'balance',
  'date',
  'fee',
  'description',
]);

/** Headings can be set so close that only their meaning parts them: `DEPOSIT/CREDIT DATE`. */
function startsHeading(word: Word, current: readonly Word[]): boolean {
  const role = /^(in|out|trans|operation|activity|item|name|post|\/)/i.test(word.text)
    ? undefined
    : roleOfHeading(word.text);
  if (!STANDS_ALONE.has(role) || JOINER.test(current.at(-1)?.text ?? '')) return false;
  const sofar = textOf(current);
  const own = /^(transactions?|op[ée]rations?|activity|item|amounts?|montants?|cheques|payments?)$/i.test(sofar)
    ? undefined
    : roleOfHeading(sofar);
  return (STANDS_ALONE.has(own) || own === 'amount') && (own !== role || /date$/i.test(sofar));
}

function cellsOf(line: Line): HeadingCell[] {
  const { words } = line;
  return splitWords(words, (index, current) => {
    const word = words[index];
    return gapBefore(words, index) > CELL_GAP || (word !== undefined && startsHeading(word, current));
  }).map((span) => ({ ...span, role: roleOfHeading(span.text, isScan(line)) }));
}

function stack(upper: readonly HeadingCell[], line: Line): HeadingCell[] {
  const cells = [...upper];
  for (const cell of cellsOf(line)) {
    const above = cells.find((each) => upper.includes(each) && sharedWidth(each.box, cell.box) > 0);
    if (!above) {
      cells.push(cell);
      continue;
    }
    const text = `${above.text} ${cell.text}`;
    const role = roleOfHeading(text, isScan(line)) ?? above.role ?? cell.role;
    cells[cells.indexOf(above)] = {
      words: [...above.words, ...cell.words],
      box: enclose([above.box, cell.box]),
      text,
      role,
    };
  }
  return cells.sort((one, other) => one.box.left - other.box.left);
}

function continues(cells: readonly HeadingCell[], above: Line, line: Line): boolean {
  if (line.cells.length > 0 || line.dates.length > 0 || line.marker || stepBetween(above, line) > 1.7 * line.em)
    return false;
  if (line.words.every(({ text }) => /^\(?(\$|CAD|USD)\)?$/.test(text))) return true;
  const own = cellsOf(line);
  const under = own.map((cell) => cells.filter((each) => sharedWidth(each.box, cell.box) > 0));
  if (under.some((each) => each.length > 1)) return false;
  const isUnderDescription = under.some(([cell]) => cell?.role === 'description');
  return (
    (own.length > 1 && count(own, ({ role }) => role) * 2 >= own.length) ||
    (!isUnderDescription && under.some(([cell]) => cell))
  );
}

function isTableHeading(cells: readonly HeadingCell[]): boolean {
  const named = cells.filter(({ role, words }) => role && words.length <= MOST_WORDS_A_CELL);
  const has = (...roles: ColumnRole[]): boolean => named.some(({ role }) => role && roles.includes(role));
  const isSummary = named.some(
    ({ text }) => markerOf(text) === 'opening' || /\bdue\b|minimum|echeance/.test(fold(text)),
  );
  const money = count(named, ({ role }) => isMoneyRole(role) && role !== 'aside');
  const isComplete = has('date', 'valueDate') ? money > 0 : has('description') && (money > 1 || has('amount'));
  return isComplete && !isSummary && named.length * 2 > cells.length;
}

/** The heading that starts at a line, if one does. */
export function headingAt(lines: readonly Line[], index: number): Heading | undefined {
  const first = lines[index];
  if (!first || first.words.length > 40 || /^[^$]*\d{5}/.test(first.text)) return undefined;
  const [firstWord] = first.words;
  if (
    first.dates[0]?.words[0] === firstWord ||
    first.figures[0]?.words[0] === firstWord ||
    !HEADING_WORD.test(first.text)
  )
    return undefined;
  if (
    first.cells.some(({ box }) => box.right === first.box.right) &&
    count(first.words, ({ text }) => HEADING_WORD.test(text)) < 2
  )
    return undefined;
  let cells = cellsOf(first);
  const lastNamed = cells.findLast(({ role }) => role);
  // A side panel may put a figure or a date on the heading's line, but only beyond its end.
  if (!lastNamed || [...first.figures, ...first.dates].some(({ box }) => box.left < lastNamed.box.right))
    return undefined;
  const isTitleOrProse =
    phrasesOf(first.words).length < 2 && first.words.length > 1 && first.box.left < 0.4 * first.page.width;
  if (isTitleOrProse) return undefined;
  const own = [first];
  for (const line of lines.slice(index + 1, index + MOST_LINES)) {
    if (!continues(cells, own.at(-1) ?? first, line)) break;
    cells = stack(cells, line);
    own.push(line);
  }
  const named = cells.slice(0, cells.findLastIndex(({ role, words }) => role && words.length <= MOST_WORDS_A_CELL) + 1);
  return isTableHeading(named) ? { cells: named, lines: own } : undefined;
}

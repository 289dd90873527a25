import { count, isPresent, median } from '../../model/tally';
import { totalDirectionOf } from '../wording/line-labels';
import { stepBetween } from './line';
import { sharedWidth, textOf } from './span';
import { hasFigure, isDated, type Layout, type TableLine } from './table-line';

const MOST_WRAPPED_LINES = 6;

export interface Body {
  lines: Set<TableLine>;
  /** Lines with figures that are set unlike the other rows. */
  odd: Set<TableLine>;
  /** Where descriptions start. */
  left: number | undefined;
}

/** A dated line whose amount is on it, or on one of the wrapped lines under it. */
function startsRow(lines: readonly TableLine[], index: number): boolean {
  const line = lines[index];
  if (!line || !isDated(line) || line.marker) return false;
  const below = lines.slice(index + 1, index + MOST_WRAPPED_LINES).find((each) => isDated(each) || hasFigure(each));
  if (hasFigure(line)) return line.dates.some(isPresent);
  return (
    below !== undefined && !isDated(below) && !below.marker && stepBetween(line.line, below.line) < 8 * line.line.em
  );
}

/** `Total deposits 4,769.00` belongs with the summary, wherever it is printed. */
const isSummaryTotal = (line: TableLine): boolean =>
  line.marker === 'total' && count(line.figures, isPresent) === 1 && totalDirectionOf(textOf(line.words)) !== undefined;

/**
 * Picks a table's own lines from among titles, notes and footers: its dated rows, and whatever runs on from them or
 * from its heading. `continuedLeft` is where descriptions started on the page before, if the table may go on from it.
 */
export function bodyOf(lines: readonly TableLine[], layout: Layout, continuedLeft: number | undefined): Body {
  const dated = lines.filter((_, index) => startsRow(lines, index));
  const amounts = lines.filter((line) => hasFigure(line) && !line.marker);
  const left = median((dated.some((line) => line.left) ? dated : amounts).map((line) => line.left).filter(isPresent));
  const isAligned = (line: TableLine, to = left): boolean =>
    line.left === undefined || to === undefined || Math.abs(line.left - to) < 1.5 * line.line.em;
  const isContinued = dated.length === 0 && !layout.heading && continuedLeft !== undefined;
  const anchors = new Set(isContinued ? amounts.filter((line) => line.left && isAligned(line, continuedLeft)) : dated);

  const steps = lines
    .slice(1)
    .flatMap((line, index) => (hasFigure(line) ? stepBetween((lines[index] ?? line).line, line.line) : []));
  const pitch = median(steps) ?? 0;
  const isClose = (above: TableLine | undefined, below: TableLine | undefined, slack: number): boolean =>
    !above ||
    !below ||
    stepBetween(above.line, below.line) < slack * Math.max(Math.min(pitch, 4 * below.line.em), 1.6 * below.line.em);
  const isWrapped = (line: TableLine): boolean => {
    const crosses = layout.money.some(
      (column) =>
        column.role !== 'fee' && line.words.some(({ box }) => box.left > column.left && sharedWidth(box, column) > 0),
    );
    return !crosses && (line.left === undefined || left === undefined || line.left > left - 1.5 * line.line.em);
  };

  const body = new Set<TableLine>();
  const odd = new Set<TableLine>();
  let isOpen = layout.heading !== undefined;
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    if (!isClose(above, line, 2.2)) isOpen = false;
    const followsMarker = above?.marker !== undefined && body.has(above) && isClose(above, line, 2.2);
    if (line.marker && hasFigure(line)) {
      if ((isOpen || followsMarker || (isDated(line) && body.size > 0)) && !isSummaryTotal(line)) body.add(line);
      isOpen =
        body.has(line) &&
        (line.marker === 'opening' || line.marker === 'carried' || !lines.slice(0, index).some(hasFigure));
    } else if (anchors.has(line) || (isOpen && (hasFigure(line) || (isDated(line) && isWrapped(line))))) {
      body.add(line);
      if (!anchors.has(line) && (!isAligned(line) || !isClose(above, line, 1.4))) odd.add(line);
      isOpen = true;
    } else if (isOpen && isWrapped(line) && isClose(above, line, 1.3) && (!above || body.has(above))) {
      body.add(line);
    } else if (!isWrapped(line) && line.words.length > 8) {
      isOpen = false;
    }
  });

  // Upwards too: a page without headings may start with the rest of a day, or with a balance brought forward.
  for (let index = lines.length - 2; index >= 0; index--) {
    const [line, below] = [lines[index], lines[index + 1]];
    if (
      !line ||
      !below ||
      body.has(line) ||
      !body.has(below) ||
      below.marker === 'opening' ||
      below.marker === 'carried'
    )
      continue;
    const isOwn = line.marker
      ? hasFigure(line) && !isSummaryTotal(line)
      : isAligned(line) && isWrapped(line) && !below.marker;
    if (isOwn && isClose(line, below, hasFigure(line) ? 1.8 : 1.1)) body.add(line);
  }
  return { lines: body, odd, left };
}

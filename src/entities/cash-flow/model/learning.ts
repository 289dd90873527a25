import { statementsOf, type ReadFile } from '@/entities/statement/@x/cash-flow';
import type { Row } from './cash-flow';
import { lessonsFrom, recallFrom, type Lesson } from './categorise/lessons';
import { directionOf } from './category';
import { payeeOf } from './text/payee';
import { wordsOf } from './text/words';

/** What an analysis's corrections teach. */
export const lessonsOf = (rows: readonly Row[]): Lesson[] =>
  lessonsFrom(
    rows.map(({ amountCents, payee, category, basis }) => ({
      direction: directionOf(amountCents),
      payee,
      category,
      isCorrected: basis === 'analyst',
    })),
  );

/** Of all that has been learned, oldest first, the part that bears on one file. */
export function lessonsFor(file: ReadFile, learned: readonly Lesson[]): Lesson[] {
  if (learned.length === 0) return [];
  const recall = recallFrom(learned);
  const rows = statementsOf([file]).flatMap((statement) => statement.rows);
  return [
    ...new Set(rows.flatMap((row) => recall(directionOf(row.amountCents), payeeOf(wordsOf(row.description))) ?? [])),
  ];
}

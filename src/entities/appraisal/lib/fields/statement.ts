import type { Source } from '../../model/fields';
import { sourceOf, type Passage } from '../layout/passage';
import { splitSentences } from '../wording/clauses';
import type { Span } from '../wording/patterns';
import { A_COMPARABLE } from '../wording/referent';

/** One sentence, or one label with its answer. */
export interface Statement {
  text: string;
  folded: string;
  passage: Passage;
  span: Span;
}

export const statementsOf = (passage: Passage): Statement[] =>
  splitSentences(passage.text, passage.folded).map((span) => ({
    text: passage.text.slice(span.start, span.end),
    folded: passage.folded.slice(span.start, span.end),
    passage,
    span,
  }));

export const isAboutComparable = ({ folded, passage }: Statement): boolean =>
  (passage.comparable !== undefined ||
    A_COMPARABLE.test(folded.slice(0, 40)) ||
    A_COMPARABLE.test(passage.folded.slice(0, 20))) &&
  !/\b(?:market value|final|valeur marchande|exposure|exposition|subject (?:was|is|has))\b/.test(folded);

/** A value that a statement offers for a field, and how plainly. */
export interface Candidate<Value> {
  value: Value;
  weight: number;
}

export type FieldReader<Value> = (statement: Statement) => Candidate<Value>[];

/** The value with the most support. Its plainest statement counts in full, and each repetition a little. */
export function elect<Value>(
  statements: readonly Statement[],
  read: FieldReader<Value>,
): { value: Value; source: Source } | undefined {
  const tallies = new Map<Value, { best: number; count: number; statement: Statement }>();
  for (const statement of statements) {
    for (const { value, weight } of read(statement)) {
      const tally = tallies.get(value) ?? { best: 0, count: 0, statement };
      tallies.set(value, {
        best: Math.max(tally.best, weight),
        count: tally.count + 1,
        statement: weight > tally.best ? statement : tally.statement,
      });
    }
  }
  const [winner] = [...tallies].sort(
    ([, a], [, b]) => b.best + 0.4 * Math.min(b.count, 4) - a.best - 0.4 * Math.min(a.count, 4),
  );
  return winner && { value: winner[0], source: sourceOf(winner[1].statement.passage, winner[1].statement.span) };
}

/** The text after a label or phrase, or undefined when the statement lacks it. */
export function textAfter(label: RegExp, folded: string): string | undefined {
  const match = label.exec(folded);
  return match ? folded.slice(match.index + match[0].length) : undefined;
}

import { enclose, groupIntoLines, toSourceBox, type Page, type Word } from '@/shared/lib/page-reader';
import { LONGEST_EXCERPT, type Source } from '../../model/fields';
import { fold, type Span } from '../wording/patterns';
import type { Cell } from './lines';

/** Text that reads as one: a paragraph, or a label with its answer. It knows where each word is printed. */
export interface Passage {
  text: string;
  folded: string;
  words: (Span & { word: Word; page: Page })[];
  /** For a ticked box, its label. */
  option?: string;
  isHeading?: boolean;
  inBoilerplate?: boolean;
  /** The number of the comparable whose heading it stands under. */
  comparable?: number;
}

export function passageOf(page: Page, cells: readonly Cell[]): Passage {
  let text = '';
  const words = cells.flatMap((cell, cellIndex) =>
    cell.words.map((word, index) => {
      const isBroken = index === 0 && cellIndex > 0 && /\p{L}-$/u.test(text);
      // "asbes-" + "tos" is one word, but "knob-" + "and-tube" keeps its hyphen.
      if (isBroken && /^\p{Ll}+\W*$/u.test(word.text) && !/-\p{L}+-$/u.test(text)) text = text.slice(0, -1);
      else if (text && !isBroken) text += ' ';
      text += word.text;
      return { start: text.length - word.text.length, end: text.length, word, page };
    }),
  );
  return { text, folded: fold(text), words };
}

export function joinPassages(first: Passage, joint: string, second: Passage): Passage {
  const lead = first.text + joint;
  const shifted = second.words.map((each) => ({
    ...each,
    start: each.start + lead.length,
    end: each.end + lead.length,
  }));
  return { text: lead + second.text, folded: fold(lead) + second.folded, words: [...first.words, ...shifted] };
}

export const labelled = (label: Passage, answer: Passage): Passage =>
  joinPassages(label, /[:?]$/.test(label.text) ? ' ' : ': ', answer);

const MOST_BOXES = 40;

export function sourceOfWords(page: Page, words: readonly Word[], excerpt: string): Source {
  const boxes = groupIntoLines(words).map((line) => toSourceBox(page, enclose(line.map(({ box }) => box))));
  return {
    page: page.number,
    boxes: boxes.slice(0, MOST_BOXES),
    excerpt: excerpt.length > LONGEST_EXCERPT ? `${excerpt.slice(0, LONGEST_EXCERPT - 1)}…` : excerpt,
  };
}

export function sourceOf(passage: Passage, { start, end }: Span = { start: 0, end: passage.text.length }): Source {
  const within = passage.words.filter((each) => each.end > start && each.start < end);
  const page = (within[0] ?? passage.words[0])?.page;
  if (!page) throw new Error('A passage has at least one word.');
  const words = within.filter((each) => each.page === page).map(({ word }) => word);
  return sourceOfWords(page, words, passage.text.slice(start, end).trim());
}

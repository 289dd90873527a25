import type { GreyImage } from '../page';
import type { Glyph } from './glyphs';
import { partOfLine } from './line-image';
import type { Recogniser } from './paddle';
import { sum } from './statistics';
import type { LineWord } from './tesseract';

/** In line heights. A shorter line is a table's cell, and is read again whole. */
const LONGEST_CELL = 7;
const SURE = { figure: 0.9, figureInText: 0.75, word: 0.5 };

const isFigure = ({ text }: LineWord): boolean => /\d/.test(text);
const isSeparator = (character: string): boolean => character === '.' || character === ',';
const unaccented = (character: string): string => character.normalize('NFD').charAt(0);

/** Groups glyphs into words at the spaces that the recogniser saw, and at those that Tesseract saw. */
function toWords(glyphs: readonly Glyph[], first: readonly LineWord[], halfGlyph: number): LineWord[] {
  const groups: Glyph[][] = [[]];
  for (const glyph of glyphs) {
    const previous = groups.at(-1)?.at(-1);
    const isAfterGap = first.some((word, index) => {
      const gap = ((first[index - 1]?.to ?? -Infinity) + word.from) / 2;
      return previous && previous.position < gap && gap < glyph.position && !isSeparator(previous.character);
    });
    if (glyph.character === ' ') groups.push([]);
    else if (isAfterGap && !isSeparator(glyph.character)) groups.push([glyph]);
    else groups.at(-1)?.push(glyph);
  }
  return groups
    .filter((group) => group.length > 0)
    .map((group) => ({
      text: group.map(({ character }) => character).join(''),
      confidence: Math.min(...group.map(({ chance }) => chance)),
      from: Math.max(0, (group[0]?.position ?? 0) - halfGlyph),
      to: Math.min(1, (group.at(-1)?.position ?? 1) + halfGlyph),
    }));
}

/** The recogniser is the better at digits and specks; Tesseract at accents, and at where words start and end. */
function settle(first: LineWord[], glyphs: readonly Glyph[], line: GreyImage): LineWord[] {
  const second = toWords(glyphs, first, (0.22 * line.height) / line.width);
  const marks = glyphs.filter(({ character }) => character !== ' ');
  const trust = marks.length === 0 ? 0 : sum(marks.map(({ chance }) => chance)) / marks.length;
  const firstTrust = Math.min(1, ...first.map(({ confidence }) => confidence));
  if (trust < 0.8) return firstTrust > 0.6 || marks.length > 2 ? first : [];
  return second.map((word) => {
    const twin = first.find(({ text }) => Array.from(text, unaccented).join('') === word.text);
    return twin ? { ...twin, confidence: Math.max(twin.confidence, word.confidence) } : word;
  });
}

/** Has the second engine, which takes several times as long, read only what the first was unsure of. */
export async function secondOpinion(line: GreyImage, first: LineWord[], recognise: Recogniser): Promise<LineWord[]> {
  if (line.width <= LONGEST_CELL * line.height) {
    const isSure =
      first.length > 0 && first.every((word) => word.confidence >= (isFigure(word) ? SURE.figure : SURE.word));
    return isSure ? first : settle(first, await recognise(line), line);
  }
  const margin = (0.2 * line.height) / line.width;
  const words: LineWord[] = [];
  for (const [index, word] of first.entries()) {
    if (!isFigure(word) || word.confidence >= SURE.figureInText) {
      words.push(word);
      continue;
    }
    const from = Math.min(word.from, Math.max(word.from - margin, first[index - 1]?.to ?? 0));
    const to = Math.max(word.to, Math.min(word.to + margin, first[index + 1]?.from ?? 1));
    const part = partOfLine(line, from, to);
    const settled = settle([{ ...word, from: 0, to: 1 }], await recognise(part), part);
    const along = (share: number): number => from + share * (to - from);
    const isKept = settled.length === 0 || settled[0]?.text === word.text;
    const confidence = settled[0]?.confidence ?? word.confidence;
    words.push(
      ...(isKept
        ? [{ ...word, confidence }]
        : settled.map((each) => ({ ...each, from: along(each.from), to: along(each.to) }))),
    );
  }
  return words;
}

import { heightOf, hundredths, middleOf, sourceMapping, widthOf } from '../geometry';
import { languageOf } from '../language';
import { groupIntoLines } from '../lines';
import type { Box, GreyImage, Language, Word } from '../page';
import { cutStrip } from './line-image';
import type { OcrPage } from './ocr-engine';
import type { Detector, Recogniser } from './paddle';
import { findLayout, flatten, turnOver, type PageLayout } from './page-layout';
import { secondOpinion } from './second-opinion';
import { sum } from './statistics';
import { isLevel } from './straighten';
import { boxOf, lengthOf, type Strip } from './strips';
import { tidyFigure } from './tidy-figure';
import type { LineReader, LineWord } from './tesseract';

export interface OcrModels {
  detect: Detector;
  readLine: LineReader;
  recognise: Recogniser;
}

const SAMPLE_LINES = 8;
const LEGIBLE = 0.6;
/** The type size, as a share of a strip's height. */
const TYPE_SIZE = 0.8;

const textOf = (words: readonly { text: string }[]): string => words.map(({ text }) => text).join(' ');

function confidenceOf(words: readonly Pick<Word, 'text' | 'confidence'>[]): number {
  const characters = sum(words.map(({ text }) => text.length));
  return characters === 0 ? 0 : sum(words.map(({ text, confidence }) => text.length * confidence)) / characters;
}

function placeWord({ text, confidence, from, to }: LineWord, line: Box): Word {
  const size = TYPE_SIZE * heightOf(line);
  const along = (share: number): number => hundredths(line.left + share * widthOf(line));
  const [top, bottom] = [hundredths(middleOf(line) - size / 2), hundredths(middleOf(line) + size / 2)];
  const box = { left: along(from), top, right: along(to), bottom };
  return { text, box, confidence: hundredths(confidence), size: hundredths(size) };
}

/** Reads a few lines of middling length, to learn cheaply which way up the page is and in what language. */
async function sample(image: GreyImage, layout: PageLayout, read: LineReader, language: Language): Promise<LineWord[]> {
  const toImage = sourceMapping(layout, image.width, image.height);
  const misfit = (strip: Strip): number => Math.abs(lengthOf(strip) / strip.height - 12);
  const strips = layout.strips.filter(isLevel).sort((a, b) => misfit(a) - misfit(b));
  const words: LineWord[] = [];
  for (const strip of strips.slice(0, SAMPLE_LINES))
    words.push(...(await read(cutStrip(image, toImage, strip), language)));
  return words;
}

async function readLines(image: GreyImage, layout: PageLayout, models: OcrModels, language: Language): Promise<Word[]> {
  const toImage = sourceMapping(layout, image.width, image.height);
  const words: Word[] = [];
  for (const strip of layout.strips.filter(isLevel)) {
    const line = cutStrip(image, toImage, strip);
    const settled = await secondOpinion(line, await models.readLine(line, language), models.recognise);
    words.push(...settled.map((word) => placeWord({ ...word, text: tidyFigure(word.text) }, boxOf(strip))));
  }
  return groupIntoLines(words).flat();
}

export async function readScan(image: GreyImage, models: OcrModels, likelyLanguage: Language): Promise<OcrPage> {
  let layout = await findLayout(image, models.detect);
  let sampled = await sample(image, layout, models.readLine, likelyLanguage);
  if (confidenceOf(sampled) < 0.75) {
    const turned = turnOver(layout);
    const turnedSample = await sample(image, turned, models.readLine, likelyLanguage);
    if (confidenceOf(turnedSample) > confidenceOf(sampled) + 0.1) [layout, sampled] = [turned, turnedSample];
  }
  layout = flatten(layout);
  const language = languageOf(textOf(sampled)) ?? likelyLanguage;
  let words = await readLines(image, layout, models, language);
  const evident = languageOf(textOf(words)) ?? language;
  if (evident !== language) words = await readLines(image, layout, models, evident);
  const { strips, ...sheet } = layout;
  const status = strips.length === 0 ? 'blank' : confidenceOf(words) < LEGIBLE ? 'unreadable' : 'read';
  return { ...sheet, status, words, strayWords: [] };
}

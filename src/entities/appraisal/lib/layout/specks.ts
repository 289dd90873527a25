import type { Page, Word } from '@/shared/lib/page-reader';
import { fold } from '../wording/patterns';

/** Words on which a finding or a field hangs, and which no everyday word is one letter from. */
const KEY_WORDS = [
  'illegal',
  'illegale',
  'asbestos',
  'vermiculite',
  'aluminum',
  'aluminium',
  'galvanized',
  'galvanised',
  'galvanise',
  'underground',
  'polybutylene',
  'foundation',
  'fondation',
  'leasehold',
  'marijuana',
  'floodplain',
  'inondable',
  'amiante',
  'moisissure',
  'pyrrhotite',
  'comparable',
  'adjusted',
  'economic',
  'remaining',
  'exposure',
  'agricultural',
  'commercial',
  'declining',
  'replaced',
];

function differsByOneLetter(read: string, word: string): boolean {
  if (read.length !== word.length && read.length !== word.length - 1) return false;
  const at = [...word].findIndex((letter, index) => letter !== read[index]);
  // Another ending is another word: "replaces", "galvanisé".
  return at < word.length - 1 && word.slice(at + 1) === read.slice(read.length === word.length ? at + 1 : at);
}

function respelled(text: string): string {
  return text.replace(/[\p{L}\d]{6,}/gu, (printed) => {
    const read = fold(printed);
    return KEY_WORDS.includes(read) ? printed : (KEY_WORDS.find((word) => differsByOneLetter(read, word)) ?? printed);
  });
}

/** OCR takes the word "I" for a rule. A real rule isn't followed closely by a word in lower case. */
const isPronoun = ({ text, box, size }: Word, next: Word | undefined): boolean =>
  text === '|' && next !== undefined && /^\p{Ll}{2}/u.test(next.text) && Math.abs(next.box.left - box.right) < size;

/** Drops what OCR makes of rules, dust and sideways margin tabs, and mends a key word that it got one letter wrong. */
export function withoutSpecks({ readBy, words }: Page): Word[] {
  if (readBy === 'text') return words;
  const margin = Math.min(...words.filter(({ text }) => /[\p{L}\d]{4}/u.test(text)).map(({ box }) => box.left));
  const isNumbering = ({ text }: Word): boolean => /^\(?\d{1,2}[.)]$|^[•-]$/.test(text);
  return words
    .map((word, index) => (isPronoun(word, words[index + 1]) ? { ...word, text: 'I' } : word))
    .filter((word) => word.box.right > margin || isNumbering(word))
    .map((word) => ({ ...word, text: respelled(word.text.replace(/[|~_™®©<>{}\\]/g, '')) }))
    .filter(({ text }) => /[\p{L}\d$%&:+/()[\]•☐☒–—-]/u.test(text));
}

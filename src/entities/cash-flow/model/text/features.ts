import type { Topic } from './lexicon';

const GRAM = 4;
/** The upper ends of the sizes that tell a fee from a purchase, and a sale from a loan. */
const SIZE_STEPS_CENTS = [1_000, 6_000, 30_000, 300_000, 1_500_000];

export const sizeOf = (amountCents: number): number =>
  SIZE_STEPS_CENTS.filter((step) => Math.abs(amountCents) > step).length;

/** Pieces of a word, which survive truncation and a misread letter. */
function gramsOf(word: string): string[] {
  const marked = `<${word}`;
  return Array.from({ length: Math.max(0, marked.length - GRAM + 1) }, (_, at) => `~${marked.slice(at, at + GRAM)}`);
}

export const featuresOfWord = (word: string): string[] => [word, ...gramsOf(word)];

/** What the text model sees of a row. Training and use share it. */
export function featuresOf(words: readonly string[], topics: Iterable<Topic>, size: number): string[] {
  const named = [...topics].sort();
  return [
    ...new Set([
      '*',
      `$${size}`,
      `#${named.join('+')}`,
      ...named.map((topic) => `@${topic}`),
      ...words.flatMap(featuresOfWord),
      // With its ends marked, "TRANSFER" alone differs from "TRANSFER" to somebody.
      ...['^', ...words].map((word, index) => `${word} ${words[index] ?? '^'}`),
    ]),
  ];
}

/** Control and private-use characters, lone surrogates, and the marks that reverse the direction of what follows. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\p{Co}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff]/gu;

/** Text that XML can carry and that shows all that it holds. Line breaks become `\n`, and accents join their letters. */
export const printableText = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ')
    .replace(UNPRINTABLE, '')
    .normalize('NFC');

export const printableLine = (text: string): string =>
  printableText(text)
    .split('\n')
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' ');

import { isNearly, wordsOf } from './text/words';

/** A description without any number, address of email, or word of the names given, even cut short or misread. */
export function redact(description: string, names: readonly string[]): string {
  const secret = names.flatMap(wordsOf).filter((word) => word.length > 1);
  const isSecret = (word: string): boolean =>
    secret.some(
      (each) =>
        isNearly(word, each) || (word.length > 2 && each.startsWith(word)) || (each.length > 3 && word.includes(each)),
    );
  return wordsOf(description.replace(/\S+@\S+/g, ' '))
    .map((word) => (isSecret(word) ? '[name]' : word))
    .join(' ')
    .replace(/\[name\](?: \[name\])+/g, '[name]');
}

import { cents, type Cents } from './cents';

/** Digits, plain or in threes with one kind of separator, then at most two decimals after another kind. */
const FIGURE = /^(\d*|[1-9]\d{0,2}([ ,.])\d{3}(?:\2\d{3})*)(?:([.,])(\d{0,2}))?$/;

/**
 * Reads an amount as people type or paste it, in English or French: `$1,250.50`, `1 250,50 $`, `(12)`.
 * Anything else is undefined, including `1.250`, which could be a thousand times off.
 */
export function parseMoney(typed: string): Cents | undefined {
  const bare = typed
    .replace(/CAD|CA?\$|\$(?:\s?CAD?)?/gi, '')
    .replace(/\s+/g, ' ')
    .trim();
  const negative = /^(?:[-−–](.*)|\((.*)\)|(.*)[-−–])$/.exec(bare);
  const figure = (negative ? (negative[1] ?? negative[2] ?? negative[3] ?? '') : bare).trim();
  const match = FIGURE.exec(figure);
  if (!match || !/\d/.test(figure)) return undefined;

  const [, whole = '', separator, decimalMark, fraction = ''] = match;
  if (separator !== undefined && separator === decimalMark) return undefined;
  if (separator === '.' && decimalMark === undefined) return undefined;
  const amount = Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  return Number.isSafeInteger(amount) ? cents(negative ? -amount : amount) : undefined;
}

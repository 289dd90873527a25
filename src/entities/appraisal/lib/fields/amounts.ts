import { cents, parseMoney, type Cents } from '@/shared/lib/money';
import { matchesOf, type Span } from '../wording/patterns';

export interface Found<Value> extends Span {
  value: Value;
}

const WITH_COMMAS = /\d{1,3}(?:,\d{3})+(?:\.\d\d)?/.source;
const WITH_SPACES = /\d{1,3}(?: \d{3})+(?:[.,]\d\d)?/.source;
export const FIGURE = `(?:${WITH_COMMAS}|${WITH_SPACES}|\\d+(?:[.,]\\d\\d)?)(?!\\d)`;
const DOLLARS = new RegExp(
  `\\$ ?(\\d+(?:\\.\\d+)?) ?million|\\$ ?(${FIGURE})(?! ?\\$)|(?<![\\d.,/-]|\\bn[o°]\\.? )(${FIGURE}) ?(?:\\$|dollars|cad\\b)|(?<=-)(${FIGURE}) ?\\$`,
);
const BARE = new RegExp(`(?<![\\d.,/-])(${WITH_COMMAS}|${WITH_SPACES}|\\d{5,8})(?![\\d-]| ?(?:sq|sf|ft|pi|m2|m²))`);

function found(match: RegExpExecArray, value: Cents | undefined): Found<Cents>[] {
  return value === undefined ? [] : [{ value, start: match.index, end: match.index + match[0].length }];
}

/** Sums that carry a dollar sign, without their plus or minus. */
export const findDollars = (folded: string): Found<Cents>[] =>
  matchesOf(DOLLARS, folded).flatMap((match) =>
    found(
      match,
      match[1] ? cents(Math.round(Number(match[1]) * 1e8)) : parseMoney(match[2] ?? match[3] ?? match[4] ?? ''),
    ),
  );

/** Nothing with a building on it is appraised for less. */
export const LEAST_PRICE_CENTS = 1_500_000;

/** Sums large enough to be a property's price. Under a label, the dollar sign may be left out. */
export function findPrices(folded: string, isLabelled: boolean): Found<Cents>[] {
  const signed = findDollars(folded);
  const sums =
    signed.length === 0 && isLabelled
      ? matchesOf(BARE, folded).flatMap((match) => found(match, parseMoney(match[0])))
      : signed;
  return sums.filter(({ value }) => value >= LEAST_PRICE_CENTS && value <= 1e11);
}

import { findTopics } from '../text/lexicon';
import { isNearly, wordSet, wordsOf } from '../text/words';

/** Each name as its words. */
export interface Holders {
  businesses: string[][];
  owners: string[][];
}

const LEGAL_FORMS = wordSet('INC INCORPORATED LTD LIMITED LTEE LIMITEE CORP CORPORATION CO COMPANY CIE ENR LLP SENC ULC');
const TRADE_WORDS = wordSet(`
  SERVICES SERVICE GROUP GROUPE ENTERPRISES ENTREPRISES CONSULTING CONSTRUCTION CONTRACTING RENOVATIONS STUDIO SALON CLINIC CLINIQUE
  DENTAL DESIGN CAFE KITCHEN BAKERY BOULANGERIE BOUTIQUE SHOP STORE MARKET AUTO GARAGE TRANSPORT TRUCKING LOGISTICS LANDSCAPING
  PLUMBING ROOFING PAINTING PHOTOGRAPHY FARM FARMS FERME MEDIA SOLUTIONS PROFESSIONAL ASSOCIATES PARTNERS ATELIER GESTION SONS`);
const FILLERS = wordSet('THE AND ET LE LA LES MR MRS MS MISS DR MME MLLE ATTN');
const TRADING_AS = /\s(?:O\/A|DBA|D\/B\/A|T\/A|operating as|f\.?a\.?s\.?r\.?s\.?)\s/i;
const SHORTEST_CUT = 4;

const nameWords = (name: string): string[] =>
  wordsOf(name).filter((word) => !LEGAL_FORMS.has(word) && !FILLERS.has(word));

function looksLikeBusiness(name: string): boolean {
  const words = wordsOf(name);
  const isTrade = words.some((word) => LEGAL_FORMS.has(word) || TRADE_WORDS.has(word));
  return isTrade || words.length < 2 || words.length > 5 || findTopics(words).has('expense');
}

/** Sorts the names that a statement is addressed to into the business's and its owners'. */
export function sortHolders(printed: readonly string[]): Holders {
  const [businesses, people]: [string[], string[]] = [[], []];
  for (const line of printed) {
    const [name = '', tradeName] = ` ${line}`.split(TRADING_AS);
    if (tradeName) businesses.push(tradeName);
    if (name.trim()) (looksLikeBusiness(name) ? businesses : people).push(name);
  }
  // A business is addressed before its owner, unless the two are a couple.
  const [first = '', second] = people;
  if (businesses.length === 0 && second && nameWords(first).at(-1) !== nameWords(second).at(-1)) {
    businesses.push(first);
    people.shift();
  }
  return namedHolders(businesses, people);
}

export function namedHolders(businesses: readonly string[], owners: readonly string[]): Holders {
  const split = (names: readonly string[]): string[][] => names.map(nameWords).filter((words) => words.length > 0);
  return { businesses: split(businesses), owners: split(owners) };
}

/** Banks cut names short. */
const standsFor = (word: string | undefined, name: string, shortest = SHORTEST_CUT): boolean =>
  word !== undefined && (isNearly(word, name) || (word.length >= shortest && name.startsWith(word)));

/** A family name beside the given name or its initial, in either order. A relative's name doesn't match. */
export function namesPerson(words: readonly string[], [given = '', ...rest]: readonly string[]): boolean {
  return words.some((word, at) => {
    if (rest.some((family) => word === given + family || word === given.charAt(0) + family)) return true;
    if (given.length > 2 && isNearly(word, given) && at === words.length - 2) {
      if (rest.some((family) => standsFor(words[at + 1], family, 1))) return true;
    }
    if (!rest.some((family) => family.length > 1 && standsFor(word, family))) return false;
    const [before, after] = [words[at - 1], words[at + 1]];
    const isAfterInitial = before?.length === 1 && standsFor(words[at - 2], given, 3);
    const isReversed = after !== undefined && (after.length > 1 || at + 2 === words.length) && standsFor(after, given, 1);
    return standsFor(before, given, 1) || isAfterInitial || isReversed;
  });
}

/** Its first two words, which tell it from a landlord or supplier named after the same street. */
export function namesBusiness(words: readonly string[], [first = '', second]: readonly string[]): boolean {
  const own = words.filter((word) => !FILLERS.has(word));
  return own.some((word, at) => {
    if (second === undefined) return first.length > 4 && isNearly(word, first);
    return word === first + second || (isNearly(word, first) && standsFor(own[at + 1], second, 3));
  });
}

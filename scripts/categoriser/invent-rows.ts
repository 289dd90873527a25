import { LEXICON } from '../../src/entities/cash-flow/model/text/lexicon';
import type { TextClass } from '../../src/entities/cash-flow/model/text/linear-model';
import { phrasesOf } from '../../src/entities/cash-flow/model/text/words';
import type { BankStyle } from './bank-styles';
import { ENTRIES, type Entry, type Part } from './entries';
import type { Industry } from './industries';
import { companyName, personName, placeName, reference } from './names';
import { abbreviate, misread } from './noise';
import type { Random } from './random';

export interface LabelledRow {
  description: string;
  amountCents: number;
  textClass: TextClass;
}

const PHRASES = new Map(Object.entries(LEXICON).map(([topic, list]) => [topic, phrasesOf(list)]));

function wordsFor(part: Part, industry: Industry, random: Random): string {
  if (part.startsWith('=')) return random.pick(part.slice(1).split('|'));
  if (part === 'person') return personName(random);
  if (part === 'name') return companyName(random, '');
  if (part === 'customer') return companyName(random, random.pick(industry.customers));
  if (part === 'vendor') return companyName(random, random.pick(industry.suppliers));
  return random.pick(PHRASES.get(part) ?? []);
}

/** One invented business's rows, at one bank, which may cut names short, and whose statements may be scans. */
export function inventRows(industry: Industry, bank: BankStyle, random: Random): LabelledRow[] {
  const { pick, chance, between, next } = random;
  const room = pick([15, 20, 25, 60, 60, 60]);
  const misreadShare = pick([0, 0, 0.1, 0.4]);

  const invent = ({ direction, textClass, channels, parts, dollars: [least, most] }: Entry): LabelledRow => {
    const channel = pick(channels);
    let party = parts.map((part) => wordsFor(part, industry, random)).join(' ');
    if (channel === 'purchase' && chance(0.5)) party += ` ${pick([`#${between(1, 9999)}`, placeName(random)])}`;
    if (chance(0.1)) party += ` ${reference(random)}`;
    if (chance(0.05)) party = abbreviate(party, random);
    const description = pick(bank[channel].split('|'))
      .replace(/#/g, () => String(between(100, 9_999_999)))
      .replace(/\?/g, () => reference(random))
      .replace('%', () => (channel === 'own' ? party : party.slice(0, room)));
    const amount = Math.round(100 * least * (most / least) ** next());
    return {
      description: chance(misreadShare) ? misread(description, random) : description,
      amountCents: direction === 'in' ? amount : -amount,
      textClass,
    };
  };
  return ENTRIES.flatMap((entry) => Array.from({ length: between(0, entry.count) }, () => invent(entry)));
}

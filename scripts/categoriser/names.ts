import { findTopics, LEXICON } from '../../src/entities/cash-flow/model/text/lexicon';
import { wordsOf } from '../../src/entities/cash-flow/model/text/words';
import type { Random } from './random';

const list = (text: string): string[] => text.trim().split(/\s+/);

const GIVEN = list(`
  Liam Olivia Noah Emma Ethan Sophie Lucas Chloé Mathieu Julie Gabriel Isabelle Marc Nathalie Pierre Sylvie Raj Anika Harpreet
  Mohammed Fatima Omar Leila Wei Mei Jin Hana Carlos Maria Diego Ivan Olga Kwame Ama Tom Sarah Mike Karen Dave Linda Bill Penny
  Grant Chase Max Frank Carol Jean Luc Rona Dell Sage Bea Ian Cora Nate Tess Loan Paige Wade Ed Al`);
// Some are also in the lexicon, as real surnames are.
const FAMILY = list(`
  Smith Brown Tremblay Martin Roy Gagnon Lee Wilson Johnson MacDonald Taylor Campbell Anderson Leblanc Côté Bouchard Gauthier Morin
  Lavoie Fortin Singh Patel Gill Nguyen Tran Chen Wong Kim Ali Khan Garcia Silva Rossi Kowalski Friesen Okafor Bell Rogers Shaw
  Porter Noble Irving Simons Brunet Archambault Grant Banks Price Fee Card Cash Wagner Payne Taxton Paiement Lapointe Frasier`);
const PLACES = list(`
  Toronto Ottawa Calgary Edmonton Vancouver Surrey Regina Winnipeg Halifax Moncton Montréal Laval Québec Sherbrooke Gatineau London
  Barrie Kelowna Maple Northern Pacific Atlantic Prairie Summit Lakeside Valley Royal National Canadian Canada Western Metro Capital
  First United Pioneer Coastal Central Union Premier Boréal Laurentides Rive-Sud Dominion Provincial`);
const STARTS = list('b br c ch cl d dr f fl g gr h j k l m n p pr qu r s sh st t th tr v w z');
const VOWELS = list('a e i o u a e o ai ea ou ie');
const ENDS = list('n r l s t m ck nd rt ll x ton son ley wood field ford view ridge ville eau ier ette ex co');
/** Parts of brands' names, such as the "Plus" of "Disney Plus", which mean nothing in another company's. */
const BRAND_WORDS = (['personal', 'dining', 'groceries', 'gambling', 'lender', 'payroll', 'taxAgency', 'card'] as const)
  .flatMap((topic) => LEXICON[topic].split(/[,\n]/).flatMap(wordsOf))
  .filter((word) => word.length > 3 && findTopics([word]).size === 0);
const LEGAL_FORMS = ['Inc', 'Inc.', 'Ltd', 'Ltd.', 'Corp', 'Co', 'Ltée', 'Enr.', 'Group', '', '', '', ''];

/** A word that is nobody's, so that the model learns to pass over names that it has never seen. */
function inventedWord({ pick, between }: Random): string {
  const syllables = Array.from({ length: between(1, 2) }, () => pick(STARTS) + pick(VOWELS));
  const word = syllables.join('') + pick(ENDS);
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function personName(random: Random): string {
  const { pick, chance } = random;
  const given = chance(0.7) ? pick(GIVEN) : inventedWord(random);
  const family = chance(0.5) ? pick(FAMILY) : inventedWord(random);
  return pick([`${given} ${family}`, `${given} ${family}`, `${given.charAt(0)} ${family}`, `${family}, ${given}`]);
}

export function companyName(random: Random, trade: string): string {
  const { pick, chance, between } = random;
  if (chance(0.04)) return `${between(1_000_000, 9_999_999)} ${pick(['Ontario', 'Alberta', 'Québec', 'Canada'])} Inc`;
  const name = pick([inventedWord(random), inventedWord(random), pick(PLACES), pick(FAMILY), pick(BRAND_WORDS)]);
  return `${chance(0.75) ? `${name} ${trade}` : `${trade} ${name}`} ${pick(LEGAL_FORMS)}`.trim();
}

export const placeName = ({ pick }: Random): string => pick(PLACES.slice(0, 17));

export const reference = ({ pick, between }: Random): string =>
  Array.from({ length: between(3, 8) }, () => pick([...'ABCDEFGHJKLMNPQRSTUVWXYZ23456789'])).join('');

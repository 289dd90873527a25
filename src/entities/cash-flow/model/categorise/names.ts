import type { Account } from '@/entities/statement/@x/cash-flow';
import { conclude, isIn, mentions, type Entry } from './entry';
import { namesBusiness, namesPerson, type Holders } from './holders';

const SHORTEST_NUMBER = 6;

/** These print the account holder's name on what they pay or collect. */
const isFromInstitution = (entry: Entry): boolean =>
  mentions(
    entry,
    'processor',
    'foodPlatform',
    'travelPlatform',
    'practicePayer',
    'taxAgency',
    'lender',
    'insurer',
    'card',
  ) || isIn(entry, 'nsf_return', 'returned_deposit', 'bank_fee', 'nsf_fee', 'tax');

function namesOtherAccount({ row, account }: Entry, numbers: ReadonlyMap<Account, string>): boolean {
  const printed = row.description.match(/\d{6,}/g) ?? [];
  for (const [other, number] of numbers) {
    if (other !== account && printed.some((each) => number.endsWith(each) || each.endsWith(number))) return true;
  }
  return false;
}

/** Money to or from the owner is theirs; money to or from the business itself only changes account. */
export function applyNames(entries: readonly Entry[], accounts: readonly Account[], holders: Holders): void {
  const numbers = new Map(
    accounts
      .map((account) => [account, account.number?.replace(/\D/g, '') ?? ''] as const)
      .filter(([account, number]) => account.kind === 'deposit' && number.length >= SHORTEST_NUMBER),
  );
  for (const entry of entries) {
    if (entry.account.kind === 'card' || isFromInstitution(entry)) continue;
    const { words } = entry.text;
    const business = holders.businesses.find((name) => namesBusiness(words, name));
    const owner = holders.owners.find((name) => namesPerson(words, name));
    // "Ann Lee Design" holds its owner's name: it is the business only when the rest of its name is there too.
    const isBusiness = business && (!owner || business.some((word) => !owner.includes(word) && words.includes(word)));
    if (isBusiness) {
      if (!isIn(entry, 'payroll'))
        conclude(entry, 'transfer', 0.85, `It names the business itself, ${business.join(' ')}.`);
    } else if (owner) {
      const category = entry.direction === 'in' ? 'owner_contribution' : 'owner_draw';
      conclude(entry, category, 0.97, `It names the owner, ${owner.join(' ')}.`);
    } else if (numbers.size > 1 && namesOtherAccount(entry, numbers)) {
      conclude(entry, 'transfer', 0.97, 'It names another of the business’s accounts.');
    }
  }
}

import { groupBy } from '@/shared/lib/group-by';
import { conclude, isIn, likenessOf, mentions, type Entry } from './entry';

const FEWEST_PAY_DAYS = 6;
const FEWEST_DAILY_DEBITS = 15;
const FEWEST_SALES = 8;
const FEWEST_REPEATS = 4;
const LEAST_LOAN_CENTS = 300_000;
const REGULAR_SHARE = 0.8;
const LEAST_SALE_CENTS = 10_000;
const CREDIT_LINE_WORD = /^(LOAN|LOC|LINE|PRET|MARGE)$/;
const SURE = 0.8;

const shareOf = <Item>(items: readonly Item[], holds: (item: Item) => boolean): number =>
  items.filter(holds).length / Math.max(1, items.length);

function keepsPace(group: readonly Entry[], fewestDays: number, mostDays: number): boolean {
  const days = group.map(({ day }) => day).sort((one, other) => one - other);
  const gaps = days.slice(1).map((day, index) => day - (days[index] ?? day));
  return shareOf(gaps, (gap) => gap >= fewestDays && gap <= mostDays) >= REGULAR_SHARE;
}

function isFixedAmount(group: readonly Entry[]): boolean {
  const counts = [...groupBy(group, ({ row }) => row.amountCents).values()].map(({ length }) => length);
  return counts.some((count) => count >= REGULAR_SHARE * group.length);
}

function judgePayments(group: Entry[], first: Entry): void {
  const isUnknown = [...first.text.topics.keys()].every((topic) => topic === 'eTransfer' || topic === 'wire');
  if (!isUnknown || !group.every((entry) => isIn(entry, 'operating_expense'))) return;
  const isSizeable = -first.row.amountCents >= 5_000;
  if (isSizeable && group.length >= FEWEST_DAILY_DEBITS && isFixedAmount(group) && keepsPace(group, 1, 4)) {
    const reason = 'The same sum is taken every business day, as for a cash advance.';
    for (const entry of group) conclude(entry, 'debt_payment', 0.8, reason);
  } else if (
    isSizeable &&
    group.length >= FEWEST_PAY_DAYS &&
    mentions(first, 'eTransfer') &&
    keepsPace(group, 12, 18)
  ) {
    for (const entry of group) conclude(entry, 'payroll', 0.75, 'Sent to the same person every two weeks, like wages.');
  } else if (group.length >= FEWEST_REPEATS && isFixedAmount(group) && keepsPace(group, 26, 35)) {
    for (const entry of group) conclude(entry, 'operating_expense', 0.85, 'The same sum is paid to them every month.');
  }
}

const mayBeSale = (entry: Entry): boolean =>
  isIn(entry, 'refund', 'loan_proceeds', 'other_income') &&
  !mentions(entry, 'refund', 'lender', 'gambling') &&
  (!isIn(entry, 'other_income') || mentions(entry, 'insurer')) &&
  !entry.text.words.some((word) => CREDIT_LINE_WORD.test(word)) &&
  entry.row.amountCents >= LEAST_SALE_CENTS;

function judgeDeposits(group: Entry[], first: Entry, payments: readonly Entry[]): void {
  const repayments = payments.filter((entry) => isIn(entry, 'debt_payment')).length;
  const largestPayment = payments.reduce((most, { row }) => Math.max(most, -row.amountCents), 0);
  const isLender = repayments >= FEWEST_REPEATS && group.length < repayments && !mentions(first, 'processor');
  const isSupplier = payments.length >= 2 * group.length && mentions(first, 'supplier', 'foodSupplier', 'groceries');
  // An insurer paying a body shop, a factor paying a carrier, or a chain paying its cleaner.
  const isRegularPayer = group.length >= FEWEST_SALES && group.length > 1.5 * payments.length;
  for (const entry of group) {
    const { amountCents } = entry.row;
    if (isIn(entry, 'revenue')) {
      if (isLender && amountCents >= LEAST_LOAN_CENTS) {
        conclude(entry, 'loan_proceeds', 0.85, 'The same party collects loan payments from the business.');
      } else if (isSupplier && amountCents <= largestPayment && !mentions(entry, 'eTransfer')) {
        conclude(entry, 'refund', 0.8, 'It comes from a supplier that the business often pays.');
      }
    } else if (isRegularPayer && mayBeSale(entry)) {
      conclude(
        entry,
        'revenue',
        0.65,
        'A party that pays in this often, and is seldom paid, is most likely paying for work.',
      );
    }
  }
}

/** A party's size of payment or a misread letter can sway one row, so a hesitant row follows its sure fellows. */
function followMajority(group: readonly Entry[]): void {
  const isSure = ({ verdict }: Entry): boolean => verdict.confidence >= SURE;
  const votes = [...groupBy(group.filter(isSure), ({ verdict }) => verdict.category)];
  const category = votes.find(([, sure]) => sure.length * 2 > group.length)?.[0];
  if (!category) return;
  for (const entry of group) {
    if (isSure(entry) || entry.verdict.basis !== 'wording' || mentions(entry, 'returned', 'refund')) continue;
    conclude(entry, category, SURE, 'Most of this party’s rows are in this category.');
  }
}

/** What a party's rows show when they are taken together. */
export function applyRecurring(entries: readonly Entry[]): void {
  const named = entries.filter(({ text, verdict }) => text.payee !== '' && verdict.basis === 'wording');
  const groups = groupBy(named, likenessOf);
  for (const group of groups.values()) {
    const [first] = group;
    if (!first || group.length < FEWEST_REPEATS) continue;
    followMajority(group);
    if (first.direction === 'out') judgePayments(group, first);
  }
  for (const group of groups.values()) {
    const [first] = group;
    if (first?.direction === 'in') judgeDeposits(group, first, groups.get(`out ${first.text.payee}`) ?? []);
  }
}

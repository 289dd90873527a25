import { groupBy } from '../group-by';
import { conclude, isIn, likenessOf, mentions, type Entry } from './entry';

const FEWEST_PAY_DAYS = 6;
const FEWEST_DAILY_DEBITS = 15;
const FEWEST_INSURER_PAYMENTS = 8;
const FEWEST_REPEATS = 4;
const LEAST_LOAN_CENTS = 300_000;
const REGULAR_SHARE = 0.8;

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
  } else if (isSizeable && group.length >= FEWEST_PAY_DAYS && mentions(first, 'eTransfer') && keepsPace(group, 12, 18)) {
    for (const entry of group) conclude(entry, 'payroll', 0.75, 'Sent to the same person every two weeks, like wages.');
  } else if (group.length >= FEWEST_REPEATS && isFixedAmount(group) && keepsPace(group, 26, 35)) {
    for (const entry of group) conclude(entry, 'operating_expense', 0.85, 'The same sum is paid to them every month.');
  }
}

/** What a party's rows show when they are taken together. */
export function applyRecurring(entries: readonly Entry[]): void {
  const named = entries.filter(({ text, verdict }) => text.payee !== '' && verdict.basis === 'wording');
  const groups = groupBy(named, likenessOf);
  for (const group of groups.values()) {
    const [first] = group;
    if (first?.direction === 'out' && group.length >= FEWEST_REPEATS) judgePayments(group, first);
  }
  for (const group of groups.values()) {
    const [first] = group;
    if (first?.direction !== 'in') continue;
    const payments = groups.get(`out ${first.text.payee}`) ?? [];
    const repayments = payments.filter((entry) => isIn(entry, 'debt_payment'));
    if (repayments.length >= FEWEST_REPEATS && group.length < repayments.length && !mentions(first, 'processor')) {
      for (const entry of group) {
        if (!isIn(entry, 'revenue') || entry.row.amountCents < LEAST_LOAN_CENTS) continue;
        conclude(entry, 'loan_proceeds', 0.85, 'The same party collects loan payments from the business.');
      }
    } else if (payments.length >= 2 * group.length && mentions(first, 'supplier', 'foodSupplier', 'groceries')) {
      const largest = payments.reduce((most, { row }) => Math.max(most, -row.amountCents), 0);
      for (const entry of group) {
        if (!isIn(entry, 'revenue') || mentions(entry, 'eTransfer') || entry.row.amountCents > largest) continue;
        conclude(entry, 'refund', 0.8, 'It comes from a supplier that the business often pays.');
      }
    } else if (group.length >= FEWEST_INSURER_PAYMENTS && mentions(first, 'insurer')) {
      const reason = 'An insurer that pays this often is paying for its clients’ work, and not settling a claim.';
      for (const entry of group) if (isIn(entry, 'other_income')) conclude(entry, 'revenue', 0.75, reason);
    }
  }
}

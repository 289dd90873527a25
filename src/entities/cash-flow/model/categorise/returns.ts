import { formatDate } from '@/shared/lib/calendar-date';
import { conclude, isIn, mentions, type Entry } from './entry';
import { indexByDay } from './nearby';

const BOUNCE_DAYS = 5;
const RETURNED_DEPOSIT_DAYS = 20;
const REFUND_DAYS = 35;
export const FEE_DAYS = 4;
/** Banks charge about $45 when the business's own payment bounces, and well under this for a customer's cheque. */
const LEAST_NSF_FEE_CENTS = 2_500;
const MOST_FEE_CENTS = 6_500;
const REVERSAL_WORD =
  /^(RETURN|RETOUR|REVERS|RTN|RTD|REJECT|REJET|REFUS|DISHON|UNPAID|IMPAYE|CONTREPASS|RENVERS|ANNUL)/;

const saysReversal = (entry: Entry): boolean =>
  mentions(entry, 'returned') || entry.text.words.some((word) => REVERSAL_WORD.test(word));

const isReturnFee = (entry: Entry): boolean =>
  entry.direction === 'out' &&
  -entry.row.amountCents <= MOST_FEE_CENTS &&
  (isIn(entry, 'nsf_fee') || mentions(entry, 'returnFee') || (isIn(entry, 'bank_fee') && saysReversal(entry)));

const accountOf = ({ account }: Entry): string => account.id;

function pairReversals(entries: readonly Entry[], fees: readonly Entry[]): void {
  const findAmount = indexByDay(entries, ({ row }) => row.amountCents);
  const findFee = indexByDay(fees, accountOf);
  const original = (entry: Entry, days: number, fits: (each: Entry) => boolean = () => true): Entry | undefined =>
    findAmount(-entry.row.amountCents, entry.day, days, 0).find(
      (each) => each.account === entry.account && !each.pair && fits(each),
    );
  const link = (entry: Entry, reversed: Entry): string => {
    [entry.pair, reversed.pair] = [reversed, entry];
    return formatDate(reversed.row.date);
  };

  for (const entry of entries) {
    if (entry.pair || entry.account.kind === 'card') continue;
    if (entry.direction === 'out') {
      if (!isIn(entry, 'returned_deposit') && (!saysReversal(entry) || isIn(entry, 'tax', 'bank_fee', 'nsf_fee')))
        continue;
      const deposit = original(entry, RETURNED_DEPOSIT_DAYS, (each) => isIn(each, 'revenue'));
      if (deposit) conclude(entry, 'returned_deposit', 0.99, `It takes back the deposit of ${link(entry, deposit)}.`);
      continue;
    }
    const payment = original(entry, BOUNCE_DAYS, (each) => !isIn(each, 'bank_fee', 'nsf_fee', 'returned_deposit'));
    const hasFee = payment !== undefined && findFee(accountOf(entry), entry.day, 2, 2).length > 0;
    const isSameParty = payment !== undefined && entry.text.payee !== '' && entry.text.payee === payment.text.payee;
    if (payment && (isIn(entry, 'nsf_return') || (hasFee && (saysReversal(entry) || isSameParty)))) {
      conclude(entry, 'nsf_return', 0.99, `It reverses the payment of ${link(entry, payment)}, which bounced.`);
    } else if (isIn(entry, 'revenue') && entry.text.payee !== '' && !mentions(entry, 'processor')) {
      const purchase = original(entry, REFUND_DAYS, (each) => each.text.payee === entry.text.payee);
      if (purchase) conclude(entry, 'refund', 0.75, `The same party was paid this amount on ${link(entry, purchase)}.`);
    }
  }
}

/** Pairs a return with what it undoes, then lets the return beside each fee say whose payment bounced. */
export function applyReturns(entries: readonly Entry[]): void {
  const fees = entries.filter(isReturnFee);
  pairReversals(entries, fees);

  const returns = entries.filter((entry) => isIn(entry, 'nsf_return', 'returned_deposit'));
  const findReturn = indexByDay(returns, accountOf);
  for (const fee of fees) {
    const near = findReturn(accountOf(fee), fee.day, FEE_DAYS, FEE_DAYS);
    const isDear = -fee.row.amountCents >= LEAST_NSF_FEE_CENTS;
    const cause = near.find((each) => isIn(each, isDear ? 'nsf_return' : 'returned_deposit')) ?? near[0];
    if (cause && isIn(cause, 'nsf_return')) {
      conclude(fee, 'nsf_fee', 0.99, `The fee for the payment that bounced on ${formatDate(cause.row.date)}.`);
    } else if (cause && !(isDear && isIn(fee, 'nsf_fee'))) {
      conclude(fee, 'bank_fee', 0.95, `The fee for the customer’s payment returned on ${formatDate(cause.row.date)}.`);
    } else if (isDear && !isIn(fee, 'nsf_fee')) {
      conclude(fee, 'nsf_fee', 0.6, 'A fee for a returned item, with no customer’s payment returned near it.');
    }
  }
}

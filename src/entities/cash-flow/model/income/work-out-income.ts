import { Decimal } from 'decimal.js';
import type { BusinessDetails } from '@/entities/business/@x/cash-flow';
import { INDUSTRY_LABELS, PROVINCE_NAMES, type CashFlowPolicy } from '@/entities/policy/@x/cash-flow';
import { cents, formatCents, scaleCents, sumCents, ZERO_CENTS, type Cents } from '@/shared/lib/money';
import type { Income, RowFilter, WorkingLine } from '../cash-flow';
import type { Decisions } from '../decisions';
import { EXPENSE_CATEGORIES, REVENUE_CATEGORIES, type Stream, type Totals } from './streams';

interface IncomeInputs {
  streams: readonly Stream[];
  currency: string;
  business: BusinessDetails;
  policy: CashFlowPolicy;
  decisions: Decisions;
}

const line = (
  role: WorkingLine['role'],
  label: string,
  amount: number,
  detail = '',
  rows?: RowFilter,
): WorkingLine => ({
  role,
  label,
  detail,
  amountCents: cents(amount),
  rows,
});

const annualise = (stream: Stream, key: keyof Totals): Cents => scaleCents(stream[key], stream.inYear, stream.covered);
const annualTotal = (streams: readonly Stream[], key: keyof Totals): Cents =>
  sumCents(streams.map((stream) => annualise(stream, key)));
const arithmetic = (stream: Stream, key: keyof Totals): string =>
  `${formatCents(stream[key])} × ${stream.inYear} ÷ ${stream.covered} ${stream.unit}`;
const arithmeticOfAll = (streams: readonly Stream[], key: keyof Totals): string =>
  streams
    .filter((stream) => stream[key] !== 0)
    .map((stream) => arithmetic(stream, key))
    .join(' + ');

function salesTaxLine(gross: Cents, { streams, currency, business, policy, decisions }: IncomeInputs): WorkingLine[] {
  if (!business.collectsSalesTax) return [];
  if (decisions.salesTax === 'remittances') {
    const rows: RowFilter = { currency, countsAs: ['tax'], mark: 'sales_tax' };
    const detail = arithmeticOfAll(streams, 'salesTaxCents') || 'No remittance was found';
    return [line('step', 'Sales tax remitted', -annualTotal(streams, 'salesTaxCents'), detail, rows)];
  }
  const percent = policy.salesTaxPercent[business.province];
  const divisor = new Decimal(percent).dividedBy(100).plus(1);
  const detail = `${formatCents(gross)} ÷ ${divisor.toString()}, for ${percent}% in ${PROVINCE_NAMES[business.province]}`;
  return [line('step', 'Sales tax collected', scaleCents(gross, 1, divisor) - gross, detail)];
}

function expensesOf(revenue: Cents, { streams, currency, business, policy, decisions }: IncomeInputs) {
  const percent = policy.expenseRatioPercent[business.industry];
  const amounts = {
    actual: annualTotal(streams, 'expensesCents'),
    ratio: scaleCents(Math.max(0, revenue), percent, 100),
  };
  const basis = decisions.expenseBasis?.basis ?? (amounts.actual >= amounts.ratio ? 'actual' : 'ratio');
  const why = decisions.expenseBasis ? `chosen by ${decisions.expenseBasis.by}` : 'the higher of the two';
  const lineFor = (own: typeof basis, label: string, detail: string, rows?: RowFilter): WorkingLine =>
    own === basis
      ? line('step', label, -amounts[own], `${detail}; ${why}`, rows)
      : line('aside', label, -amounts[own], `${detail}; not used`, rows);
  const actualDetail = arithmeticOfAll(streams, 'expensesCents') || 'None';
  const lines = [
    lineFor('actual', 'Actual expenses', actualDetail, { currency, countsAs: EXPENSE_CATEGORIES }),
    lineFor(
      'ratio',
      'Expenses at the industry’s ratio',
      `${percent}% of revenue (${INDUSTRY_LABELS[business.industry]})`,
    ),
  ];
  return { amounts, basis, lines };
}

const DEBT_NOTES = { shown: 'not deducted', deducted: 'deducted', sent: 'counted in the deal’s debts' } as const;

function debtLine(debt: Cents, { streams, currency, decisions }: IncomeInputs): WorkingLine[] {
  if (debt === 0) return [];
  const detail = `${arithmeticOfAll(streams, 'debtCents')}; ${DEBT_NOTES[decisions.debt]}`;
  const role = decisions.debt === 'deducted' ? 'step' : 'aside';
  return [line(role, 'Business debt payments', -debt, detail, { currency, countsAs: ['debt_payment'] })];
}

function qualifyingLines(net: Cents, { ownershipPercent, declaredIncomeCents: declared }: BusinessDetails) {
  const share = scaleCents(net, ownershipPercent, 100);
  const qualifying = cents(Math.max(0, Math.min(share, declared ?? share)));
  const rule =
    declared === null ? 'No income was declared to compare it with' : 'The lower of the share and the declared income';
  const lines = [
    line('aside', 'Borrower’s share', share, `${ownershipPercent}% of net income`),
    ...(declared === null ? [] : [line('aside', 'Declared income', declared)]),
    line('total', 'Qualifying income', qualifying, share < 0 ? 'A loss gives no income' : rule),
  ];
  return { qualifying, lines };
}

/** From totals to qualifying income, with every step written out. */
export function workOutIncome(inputs: IncomeInputs): Income {
  const { streams, currency, business, decisions } = inputs;
  const gross = annualTotal(streams, 'revenueCents');
  const deposits = streams
    .filter(({ revenueCents }) => revenueCents !== 0)
    .map((stream) =>
      line('step', `Sales: ${stream.label}`, annualise(stream, 'revenueCents'), arithmetic(stream, 'revenueCents'), {
        accountIds: stream.accountIds,
        countsAs: REVENUE_CATEGORIES,
      }),
    );
  const salesTax = salesTaxLine(gross, inputs);
  const revenue = sumCents([gross, ...salesTax.map(({ amountCents }) => amountCents)]);
  const expenses = expensesOf(revenue, inputs);
  const debt = annualTotal(streams, 'debtCents');
  const net = cents(revenue - expenses.amounts[expenses.basis] - (decisions.debt === 'deducted' ? debt : 0));
  const { qualifying, lines } = qualifyingLines(net, business);
  return {
    revenueCents: sumCents(streams.map(({ revenueCents }) => revenueCents)),
    annualRevenueCents: revenue,
    actualExpensesCents: expenses.amounts.actual,
    ratioExpensesCents: expenses.amounts.ratio,
    expenseBasis: expenses.basis,
    annualExpensesCents: expenses.amounts[expenses.basis],
    annualDebtCents: debt,
    monthlyDebtCents: decisions.debt === 'sent' ? scaleCents(debt, 1, 12) : ZERO_CENTS,
    netIncomeCents: net,
    qualifyingIncomeCents: qualifying,
    working: [
      ...deposits,
      ...salesTax,
      line('total', 'Annual revenue', revenue, '', { currency, countsAs: REVENUE_CATEGORIES }),
      ...expenses.lines,
      ...debtLine(debt, inputs),
      line('total', 'Net income', net),
      ...lines,
    ],
  };
}

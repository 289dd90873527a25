import { randomUUID } from 'node:crypto';
import { analyse, SAMPLE_BUSINESS, sampleStatements } from '../../src/entities/cash-flow/index.server';
import { DEFAULT_POLICY } from '../../src/entities/policy/index.server';

export const PLAIN_BUSINESS = {
  ...SAMPLE_BUSINESS,
  collectsSalesTax: false,
  declaredRevenueCents: null,
  declaredIncomeCents: null,
};

/** A file of one statement that reconciles, from `[date, description, dollars]` lines. */
export function ledger(lines, { from = '2026-01-01', to = '2026-12-31', opening = 100_000, ...statement } = {}) {
  const id = randomUUID();
  let balance = Math.round(opening * 100);
  const rows = lines.map(([date, description, dollars], index) => ({
    ...{ id: `${id}:${index}`, fileId: id, description, amountCents: Math.round(dollars * 100) },
    date: date.length === 5 ? `2026-${date}` : date,
    balanceCents: (balance += Math.round(dollars * 100)),
    place: { kind: 'line', line: index + 1 },
    doubts: [],
  }));
  const whole = {
    ...{ id: `${id}:s`, fileId: id, accountNumber: '1002003', kind: 'deposit', currency: 'CAD', period: { from, to } },
    ...{
      periodIsPrinted: true,
      holders: [],
      headerLines: [],
      openingCents: Math.round(opening * 100),
      openingIsPrinted: true,
    },
    ...{ closingCents: balance, rows, carriedBalances: [], totals: [], missingPages: [], unread: [], ...statement },
  };
  return {
    id,
    name: 'ledger.csv',
    status: 'read',
    format: 'csv',
    pageCount: 0,
    scannedPageCount: 0,
    statements: [whole],
    editingSigns: [],
  };
}

export const edit = (change) => ({ id: randomUUID(), change, by: 'Alex Sample', at: '2026-12-01T15:00:00.000Z' });

export function analysed(files, { changes = [], edits = changes.map(edit), lessons = [], business = {} } = {}) {
  return analyse({
    files,
    edits,
    lessons,
    business: { ...PLAIN_BUSINESS, ...business },
    policy: DEFAULT_POLICY.cashFlow,
  });
}

/** About `rows` rows in `months` files. Each round of trade has parties of its own, as a larger business would. */
export function busyLedgers(rows: number, months = 12) {
  const rounds = Math.floor((rows / months - 13) / 30);
  const files = sampleStatements('2026-12-15', { newId: () => randomUUID(), months, rounds });
  const letters = (number: number) =>
    [...number.toString(20)].map((digit) => 'BCDFGHJKLMNPQRSTVWXZ'[parseInt(digit, 20)]).join('A');
  for (const { statements } of files) {
    statements[0]!.rows.forEach(
      (row, at) => (row.description = row.description.replace(/received /, `received O${letters(at)} `)),
    );
  }
  return files;
}

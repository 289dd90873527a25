import Papa from 'papaparse';
import {
  describePlace,
  DOUBT_LABELS,
  type Account,
  type FileReading,
  type StatementRow,
} from '@/entities/statement/index.server';
import { formatCents } from '@/shared/lib/money';
import { printable, textTable } from '../text-table';

/** More to say of each row, such as its category, by the name of the field or column. */
export type RowExtras = (row: StatementRow) => Record<string, string | number>;

const none: RowExtras = () => ({});

function namesOf(files: readonly FileReading[]): (fileId: string) => string {
  const names = new Map(files.map(({ id, name }) => [id, name]));
  return (fileId) => names.get(fileId) ?? '';
}

export function statementsJson(
  files: readonly FileReading[],
  accounts: readonly Account[],
  extrasOf = none,
): { files: object[]; accounts: object[] } {
  const nameOf = namesOf(files);
  return {
    files: files.map((file) => {
      if (file.status === 'refused') return file;
      const { statements, ...facts } = file;
      return { ...facts, unread: statements.flatMap(({ unread }) => unread) };
    }),
    accounts: accounts.map(({ transactions, ...account }) => ({
      ...account,
      transactions: transactions.map((row) => ({ ...row, file: nameOf(row.fileId), ...extrasOf(row) })),
    })),
  };
}

/** A spreadsheet runs a cell that starts like a formula, and in French it also starts a cell at each semicolon. */
const asText = (text: string): string => text.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");

const asDecimal = (cents: number | null): string => (cents === null ? '' : (cents / 100).toFixed(2));

export function statementsCsv(files: readonly FileReading[], accounts: readonly Account[], extrasOf = none): string {
  const nameOf = namesOf(files);
  const records = accounts.flatMap(({ number, currency, check, transactions }) =>
    transactions.map((row) => ({
      account: asText(number ?? ''),
      currency,
      date: row.date,
      description: asText(row.description),
      amount: asDecimal(row.amountCents),
      balance: asDecimal(row.balanceCents),
      ...extrasOf(row),
      check,
      file: asText(printable(nameOf(row.fileId))),
      place: describePlace(row.place),
      doubts: row.doubts.join(' '),
    })),
  );
  return records.length > 0 ? `${Papa.unparse(records, { newline: '\n' })}\n` : '';
}

function accountText(account: Account, nameOf: (fileId: string) => string, extrasOf: RowExtras): string {
  const money = (cents: number | null): string => (cents === null ? 'unknown' : formatCents(cents));
  const rows = account.transactions.map((row) => [
    row.date,
    row.description.length > 60 ? `${row.description.slice(0, 59)}…` : row.description,
    formatCents(row.amountCents),
    row.balanceCents === null ? '' : formatCents(row.balanceCents),
    ...Object.values(extrasOf(row)).map(String),
    row.doubts.map((doubt) => DOUBT_LABELS[doubt]).join(' '),
  ]);
  const periods = account.periods.map(({ from, to }) => `${from} to ${to}`).join(', ');
  return [
    printable(`Account ${account.number ?? 'with no number'} (${account.currency}), ${periods}`),
    textTable([['Date', 'Description', 'Amount', 'Balance'], ...rows], [2, 3]).trimEnd(),
    `Opening ${money(account.openingCents)}, closing ${money(account.closingCents)}, ${rows.length} rows: ${account.check}`,
    ...account.breaks.map(({ fileId, message }) => printable(`  ${nameOf(fileId)}: ${message}`)),
  ].join('\n');
}

/** What a person should know of the files, beyond their rows. */
export function fileNotes(files: readonly FileReading[]): string[] {
  return files.flatMap((file) => {
    if (file.status === 'refused') return [];
    const unread = file.statements.flatMap((statement) => statement.unread);
    return [
      ...unread.map(({ text, reason, place }) => `${describePlace(place)} was left out. ${reason} "${text}"`),
      ...file.editingSigns.map(({ message }) => message),
    ].map((note) => printable(`${file.name}: ${note}`));
  });
}

export function statementsText(files: readonly FileReading[], accounts: readonly Account[], extrasOf = none): string {
  const nameOf = namesOf(files);
  const blocks = [...accounts.map((account) => accountText(account, nameOf, extrasOf)), fileNotes(files).join('\n')];
  return blocks
    .filter(Boolean)
    .map((block) => `${block}\n`)
    .join('\n');
}

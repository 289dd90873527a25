import { describe, expect, test } from 'vitest';
import { cents } from '@/shared/lib/money';
import { read, readAll } from '../../../../../tests/support/statements/read';
import { typedPages } from '../../../../../tests/support/statements/typesetter';
import { amendStatement } from '../check/amend-statement';
import { checkStatement } from '../check/check-statement';

const ROWS = [
  '2026-03-02,Sale,100.00,100.00',
  '2026-03-05,Parking,-5.00,95.00',
  '2026-03-05,Parking,-5.00,90.00',
  '2026-03-09,Rent,-50.00,40.00',
  '2026-03-12,Sale,20.00,60.00',
];
const csv = (rows: string[], title = '') => `${title}\nDate,Description,Amount,Balance\n${rows.join('\n')}`;
const AMOUNTS = [10000, -500, -500, -5000, 2000];
const amountsOf = ({ rows }: { rows: { amountCents: number }[] }) => rows.map(({ amountCents }) => amountCents);

describe('merging', () => {
  test('however two exports cut the rows between them, each is kept once, and identical payments stay two', async () => {
    for (let end = 2; end <= ROWS.length; end++) {
      for (let start = 0; start <= Math.min(end, ROWS.length - 2); start++) {
        const merged = await readAll([csv(ROWS.slice(start)), csv(ROWS.slice(0, end))]);
        expect([amountsOf(merged), merged.checks], `${end} and ${start}`).toEqual([AMOUNTS, ['reconciled']]);
      }
    }
  });

  test('identical payments stay two without balances, and a file given twice is a repeat', async () => {
    const bare = ROWS.map((row) => row.replace(/,[^,]*$/, '')).join('\n');
    const merged = await readAll([bare, bare]);
    expect(amountsOf(merged)).toEqual(AMOUNTS);
    expect(merged.accounts[0]!.statements.map(({ isRepeat }) => isRepeat)).toEqual([false, true]);
  });

  test('a masked number joins its account; other accounts and unrelated files stay apart', async () => {
    const other = ['2026-03-03,Sale,7.00,7.00', '2026-03-10,Sale,8.00,15.00'];
    const { accounts } = await readAll([
      csv(ROWS, 'Account,04417-552901'),
      csv(ROWS, 'Account,****2901'),
      csv(other, 'Account,04417-552902'),
      csv(other.map((row) => row.replace('Sale,', 'Sale,1'))),
    ]);
    expect(accounts.map(({ number, transactions }) => [number, transactions.length])).toEqual([
      ['04417-552901', 5],
      ['04417-552902', 2],
      [null, 2],
    ]);
  });

  test("a statement's pages, photographed one by one, are checked as a whole", async () => {
    const photo = (number: number, ...lines: string[]) =>
      typedPages(
        [
          `Account 552901    March 1, 2026 to March 31, 2026    Page ${number} of 3\n`,
          'Date     Description       Amount    Balance',
          ...lines,
        ].join('\n'),
      );
    const photos = [
      photo(
        1,
        '         Opening balance                0.00',
        'Mar 02   Sale              100.00     100.00',
        'Mar 05   Parking            -5.00      95.00',
      ),
      photo(2, 'Mar 05   Parking            -5.00      90.00', 'Mar 09   Rent              -50.00      40.00'),
      photo(3, 'Mar 12   Sale               20.00      60.00', '         Closing balance               60.00'),
    ];
    const whole = await readAll(photos.toReversed());
    expect([amountsOf(whole), whole.checks]).toEqual([AMOUNTS, ['reconciled']]);
    const { accounts } = await readAll(photos.toSpliced(1, 1));
    expect(accounts[0]!.breaks[0]!.message).toMatch(/Page 2 is missing/);
  });

  test('a gap shows in the periods, and files that disagree on a day are a mismatch', async () => {
    const title = 'Account,552901';
    const apart = await readAll([csv(ROWS.slice(0, 2), title), csv(ROWS.slice(3), title)]);
    expect(apart.accounts[0]!.periods).toEqual([
      { from: '2026-03-02', to: '2026-03-05' },
      { from: '2026-03-09', to: '2026-03-12' },
    ]);
    const padded = ['2026-03-02,Sale,100.00,100.00', '2026-03-07,Sale,900.00,1000.00'];
    const { accounts } = await readAll([csv(ROWS, title), csv(padded, title)]);
    expect(accounts).toMatchObject([{ check: 'mismatch', breaks: [{ kind: 'overlap' }] }]);
  });
});

describe("a person's corrections", () => {
  test('a changed, a removed and an added row each mend the break that they caused', async () => {
    const [altered] = (await read(csv(ROWS.with(3, '2026-03-09,Rent,-60.00,40.00')))).statements;
    const { rowId } = checkStatement(altered!).breaks[0]!;
    expect(
      checkStatement(amendStatement(altered!, { changed: new Map([[rowId!, { amountCents: cents(-5000) }]]) })).check,
    ).toBe('reconciled');

    const [doubled] = (await read(csv(ROWS.toSpliced(3, 0, ROWS[3]!)))).statements;
    expect(checkStatement(doubled!).check).toBe('mismatch');
    expect(checkStatement(amendStatement(doubled!, { removedIds: new Set([doubled!.rows[4]!.id]) })).check).toBe(
      'reconciled',
    );

    const [short] = (await read(csv(ROWS.toSpliced(1, 1)))).statements;
    const added = [{ id: 'typed', date: '2026-03-05', description: 'Parking', amountCents: cents(-500) }];
    const mended = amendStatement(short!, { added });
    expect([checkStatement(short!).check, checkStatement(mended).check, mended.rows[1]!.id]).toEqual([
      'mismatch',
      'reconciled',
      'typed',
    ]);
  });
});

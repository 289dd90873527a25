import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { dollars, sampleDeal } from '../support/sample-deal';

const folder = mkdtempSync(join(tmpdir(), 'underwrite-'));
afterAll(() => rmSync(folder, { recursive: true }));

function underwrite(content: string, ...options: string[]) {
  writeFileSync(join(folder, 'deal.json'), content);
  return runCommand(['underwrite', join(folder, 'deal.json'), ...options]);
}

test('a breach is a result, as JSON or as a table, under the policy of the day asked for', () => {
  const deal = sampleDeal({
    asOf: '2027-01-01',
    property: { province: 'QC' },
    loan: { amountCents: dollars(480_000) },
  });
  const asWindowsSavesIt = `\ufeff${JSON.stringify(deal, null, 2).replaceAll('\n', '\r\n')}`;

  const json = underwrite(asWindowsSavesIt, '--json');
  expect(json.status).toBe(0);
  expect(JSON.parse(json.stdout)).toMatchObject({
    ltvPercent: 96,
    premiumTaxCents: dollars(1915.2),
    maximumLoanCents: dollars(475_000),
    breaches: [{ rule: 'down_payment' }, { rule: 'ltv', limit: 95, actual: 96 }],
  });

  const { stdout } = underwrite(asWindowsSavesIt);
  expect(stdout).toMatch(/LTV +96\.00% +limit 95%/);
  expect(stdout).toContain('Lend $5,000 less');
});

test('a refusal names its cause and repeats nothing personal', () => {
  const invalid = underwrite('{"loan":{"amountCents":-5},"borrowers":[{"sin":"130692545"}]}', '--json');
  expect(invalid).toMatchObject({ status: 1, stdout: '' });
  expect(invalid.stderr).toMatch(/loan\.amountCents: .*negative.*\n.*borrowers\.0\.sin: .*check digit/);
  expect(invalid.stderr).not.toContain('130692545');

  expect(underwrite(' '.repeat(6 * 2 ** 20))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('at most 5 MB'),
  });
  expect(runCommand(['underwrite', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is a folder'),
  });
  expect(runCommand(['underwrite']).status).toBe(2);
});

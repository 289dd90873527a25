import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { runCommand } from '../support/command';
import { removeFolder, temporaryFolder } from '../support/folders';
import { plainPdf } from '../support/plain-pdf';
import { soundReport } from '../support/printed-report';
import { scanned } from '../support/printed-statement';

const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

const REPORT = 'tests/fixtures/appraisals/invented-report.pdf';

function saved(name: string, bytes: Uint8Array) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const review = (path: string, asOf: string) =>
  JSON.parse(runCommand(['appraisal', path, '--as-of', asOf, '--json']).stdout);

it('gives fields and findings as JSON, and as a table', () => {
  const { fields, findings, criticality } = review(REPORT, '2027-06-01');
  expect(fields).toMatchObject({
    valueCents: 66_200_000,
    effectiveDate: '2026-12-21',
    yearBuilt: 1958,
    remainingEconomicLifeYears: 35,
  });
  expect(fields.comparables[1]).toMatchObject({
    priceCents: 62_350_000,
    saleDate: '2026-11-07',
    adjustedCents: 65_550_000,
  });
  expect(findings.map(({ rule }) => rule)).toEqual(['underground_oil_tank', 'asbestos', 'stale_report', 'wood_stove']);
  expect(findings[0]).toMatchObject({
    severity: 'critical',
    page: 1,
    excerpt: expect.stringContaining('still buried'),
  });
  expect(criticality).toBe('critical');

  const { status, stdout } = runCommand(['appraisal', REPORT, '--as-of', '2026-12-28']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Criticality: Critical\n[^]*\$662,000[^]*CRITICAL {2}Underground oil tank \(page 1\)/);
});

it('reads the boxes of a scanned page, and owns up to a page that it can’t read', async () => {
  const report = soundReport().newPage().heading('Conditions observed at the property');
  report.table([54, 200, 340], '[ ] Flood plain | [x] Wood stove | [ ] Asbestos');
  report.text('On 2 October I saw that the house is heated with oil. Our photographs of the furnace follow.');
  const [first, second, checklist] = report.pages;
  const damaged = {
    content: 'q 612 0 0 792 0 0 cm /Scan Do Q\n',
    scan: {
      width: 170,
      height: 220,
      pixels: new Uint8Array(170 * 220).map((_, at) => (Math.imul(at, at) % 251 > 170 ? 20 : 235)),
    },
  };
  const answer = review(
    saved('scan.pdf', plainPdf([first, second, ...(await scanned([checklist])), damaged])),
    '2026-11-20',
  );
  expect(answer).toMatchObject({
    findings: [{ rule: 'wood_stove', page: 3 }, { rule: 'oil_heat' }],
    unverified: ['Page 4 could not be read.'],
    criticality: 'unverified',
  });
});

it('refuses by name what is no readable appraisal', () => {
  const huge = saved('huge.pdf', readFileSync(REPORT));
  truncateSync(huge, 51 * 2 ** 20);
  const refusals = [
    ['tests/fixtures/pages/statement.pdf', 'statement.pdf: This is a bank statement, not an appraisal report.'],
    [saved('cut.pdf', readFileSync(REPORT).subarray(0, 900)), 'cut.pdf: The file is damaged'],
    [huge, 'huge.pdf: The file is too large'],
  ];
  for (const [path, message] of refusals)
    expect(runCommand(['appraisal', path, '--json'])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  expect(runCommand(['appraisal', REPORT, '--as-of', '2026-02-30']).status).toBe(2);
});

// Times `uw-suite statements` as a whole command, against other tools on the same files and against itself.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { COMMAND } from '../support/command';
import { plainPdf, type PlainPage } from '../support/plain-pdf';
import { printedStatement, scanned } from '../support/printed-statement';

const PDFPLUMBER_HOME = resolve(import.meta.dirname, '../../node_modules/.cache/pdfplumber');
const INSTALL_PDFPLUMBER = ['create', '-y', '-q', '-p', PDFPLUMBER_HOME, '-c', 'conda-forge', 'pdfplumber'];
const EXTRACT_WORDS = `
import sys, pdfplumber
for path in sys.argv[1:]:
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            assert page.extract_words()
`;
const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(`
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => writeSync(2, 'peak ' + process.resourceUsage().maxRSS));
`)}`;

const folder = mkdtempSync(join(tmpdir(), 'uw-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const succeeds = (program: string, args: string[]) => spawnSync(program, args).status === 0;

function time(program: string, args: string[], env = {}) {
  const start = performance.now();
  const run = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28, env: { ...process.env, ...env } });
  if (run.status !== 0) throw new Error(`${program} failed: ${run.error?.message ?? run.stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout: run.stdout, stderr: run.stderr };
}

const quickestOf = <Run extends { seconds: number }>(count: number, run: () => Run) =>
  Array.from({ length: count }, run).sort((a, b) => a.seconds - b.seconds)[0]!;

interface Sample {
  path: string;
  rowCount: number;
}

function save(name: string, pages: PlainPage[], rowCount: number): Sample {
  writeFileSync(join(folder, name), plainPdf(pages));
  return { path: join(folder, name), rowCount };
}

async function sampleOf(pageCount: number, kind: 'text' | 'scan') {
  const { pages, rows } = printedStatement({ pageCount });
  return save(`${kind}-${pageCount}.pdf`, kind === 'scan' ? await scanned(pages) : pages, rows.length);
}

/** A quick wrong answer counts for nothing, so every row must be there and reconciled. */
function readStatements(...samples: Sample[]) {
  const args = ['--import', REPORT_MEMORY, COMMAND, 'statements', ...samples.map(({ path }) => path), '--json'];
  const { seconds, stdout, stderr } = time(process.execPath, args);
  const [{ check, transactions }] = JSON.parse(stdout).accounts;
  const due = samples.reduce((total, { rowCount }) => total + rowCount, 0);
  if (check !== 'reconciled' || transactions.length !== due) {
    throw new Error(`Read ${transactions.length} of ${due} rows, and the check was "${check}".`);
  }
  return { seconds, gigabytes: (1024 * Number(/peak (\d+)/.exec(stderr)![1])) / 1e9 };
}

function report(what: string, figure: number, most: number, working: string) {
  console.log(`${figure <= most ? 'met   ' : 'MISSED'} ${what}: ${figure.toFixed(2)}, at most ${most} (${working})`);
  if (figure > most) process.exitCode = 1;
}

function reportRatio(what: string, ours: { seconds: number }, theirs: { seconds: number }, most: number) {
  report(what, ours.seconds / theirs.seconds, most, `${ours.seconds.toFixed(2)} s / ${theirs.seconds.toFixed(2)} s`);
}

function reportMissing(advice: string) {
  console.log(`NOT RUN ${advice}`);
  process.exitCode = 1;
}

function findPdfplumber() {
  const installed = join(PDFPLUMBER_HOME, 'bin/python');
  const find = () =>
    [process.env.PDFPLUMBER_PYTHON, installed, 'python3'].find(
      (python) => python && succeeds(python, ['-c', 'import pdfplumber']),
    );
  if (!find() && !existsSync(installed)) succeeds('micromamba', INSTALL_PDFPLUMBER);
  return find();
}

function againstPdfplumber() {
  const python = findPdfplumber();
  if (!python) return reportMissing('Install micromamba, or set PDFPLUMBER_PYTHON to a Python that has pdfplumber.');
  let openingCents: number | undefined;
  const year = Array.from({ length: 12 }, (_, month) => {
    const { pages, rows, closingCents } = printedStatement({ month, pageCount: 4, openingCents });
    openingCents = closingCents;
    return save(`month-${month}.pdf`, pages, rows.length);
  });
  const ours = quickestOf(3, () => readStatements(...year));
  const theirs = quickestOf(3, () => time(python, ['-c', EXTRACT_WORDS, ...year.map(({ path }) => path)]));
  reportRatio('a year of text PDFs (48 pages), over pdfplumber', ours, theirs, 0.5);
}

async function againstTesseract() {
  if (!succeeds('pdftoppm', ['-v']) || !succeeds('tesseract', ['--version'])) {
    return reportMissing('Install pdftoppm and Tesseract: apt-get install poppler-utils tesseract-ocr');
  }
  const scan = await sampleOf(6, 'scan');
  let { seconds } = time('pdftoppm', ['-r', '300', scan.path, join(folder, 'page')]);
  for (const page of readdirSync(folder).filter((name) => name.endsWith('.ppm'))) {
    seconds += time('tesseract', [join(folder, page), '-', '--psm', '6'], { OMP_THREAD_LIMIT: '1' }).seconds;
  }
  reportRatio('a scan (6 pages), over pdftoppm and Tesseract', readStatements(scan), { seconds }, 2);
}

async function atTenTimes(kind: 'text' | 'scan', pageCount: number) {
  const few = readStatements(await sampleOf(pageCount, kind));
  const many = readStatements(await sampleOf(10 * pageCount, kind));
  reportRatio(`${10 * pageCount} ${kind} pages, over ${pageCount}`, many, few, 12);
  report(`gigabytes for ${10 * pageCount} ${kind} pages`, many.gigabytes, 1.5, 'peak resident memory');
}

againstPdfplumber();
await againstTesseract();
await atTenTimes('text', 50);
await atTenTimes('scan', 2);

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { createPageReader, type OcrWorker, type PageReader } from '@/shared/lib/page-reader';

/** Each takes about 400 MB. */
const MOST_OCR_WORKERS = 3;

function startOcrWorker(): OcrWorker {
  throw new Error('Scanned pages cannot be read yet.');
}

/** Close it when done, or its OCR workers keep the process alive. */
export const createNodePageReader = (): PageReader =>
  createPageReader({
    loadPdfiumWasm: () => readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm')),
    startOcrWorker,
    ocrWorkerCount: Math.min(MOST_OCR_WORKERS, availableParallelism()),
  });

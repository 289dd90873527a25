import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { init } from '@embedpdf/pdfium';
import { strFromU8, unzipSync } from 'fflate';

let loading;

const plain = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Each page's text, as PDFium (Chrome's PDF engine) reads it, with every run of spaces as one. */
export async function pdfPages(bytes: Uint8Array): Promise<string[]> {
  const wasm = createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm');
  const engine = await (loading ??= init({ wasmBinary: readFileSync(wasm) }));
  engine.PDFiumExt_Init();
  const { malloc } = engine.pdfium.wasmExports;
  const file = malloc(bytes.length);
  engine.pdfium.HEAPU8.set(bytes, file);
  const document = engine.FPDF_LoadMemDocument(file, bytes.length, '');
  return Array.from({ length: engine.FPDF_GetPageCount(document) }, (_, index) => {
    const page = engine.FPDFText_LoadPage(engine.FPDF_LoadPage(document, index));
    const length = engine.FPDFText_CountChars(page);
    const text = malloc(2 * (length + 1));
    engine.FPDFText_GetText(page, 0, length, text);
    // PDFium marks a hyphen at the end of a line with a character of its own.
    return plain(engine.pdfium.UTF16ToString(text).replaceAll('\ufffe', '-'));
  });
}

/** One XML part of a DOCX or an XLSX. */
export const zipPart = (bytes: Uint8Array, name: string) => strFromU8(unzipSync(bytes)[name]);

const ENTITIES = { lt: '<', gt: '>', quot: '"', apos: "'", amp: '&' };

export function docxText(bytes: Uint8Array, part = 'word/document.xml'): string {
  const xml = zipPart(bytes, part).replace(/<\/w:p>|<w:br\/>/g, ' ');
  return plain(xml.replace(/<[^>]*>/g, '').replace(/&(\w+);/g, (_, name) => ENTITIES[name]));
}

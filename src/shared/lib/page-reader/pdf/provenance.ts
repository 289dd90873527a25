import type { Provenance } from '../page';
import type { SourceFile } from './source-file';

const PDF_DATE = /^(?:D:)?(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:([+-]\d\d)'?(\d\d)?)?/;
const LINEARIZED_REACH = 1024;

function isoDate(text: string | null): string | null {
  const parts = PDF_DATE.exec(text ?? '');
  if (!parts) return null;
  const [, year, month = '01', day = '01', hour = '00', minute = '00', second = '00', zone, zoneMinutes = '00'] = parts;
  const offset = zone ? `${zone}:${zoneMinutes}` : 'Z';
  const time = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}${offset}`);
  return Number.isNaN(time) ? null : new Date(time).toISOString();
}

export function readProvenance({ pdfium, handle }: SourceFile, bytes: Uint8Array): Provenance {
  const { call } = pdfium;
  const entry = (key: string): string | null =>
    pdfium
      .withText(key, (name) =>
        pdfium.text('utf-16le', (address, capacity) => call.FPDF_GetMetaText(handle, name, address, capacity)),
      )
      .trim() || null;
  // A file laid out for the web is written with two trailers from the start.
  const isLinearized = String.fromCharCode(...bytes.subarray(0, LINEARIZED_REACH)).includes('/Linearized');
  return {
    producer: entry('Producer'),
    creator: entry('Creator'),
    createdAt: isoDate(entry('CreationDate')),
    modifiedAt: isoDate(entry('ModDate')),
    laterRevisions: Math.max(0, call.FPDF_GetTrailerEnds(handle, 0, 0) - (isLinearized ? 2 : 1)),
    signatures: Math.max(0, call.FPDF_GetSignatureCount(handle)),
  };
}

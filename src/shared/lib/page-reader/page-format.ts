import type { PageFormat } from './reader';

const PDF_HEADER_REACH = 1024;

/** Tells a PDF, JPEG or PNG by its content. Anything else is null. */
export function pageFormatOf(bytes: Uint8Array): PageFormat | null {
  const start = String.fromCharCode(...bytes.subarray(0, PDF_HEADER_REACH));
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  // Some banks' servers put a few bytes before the header, and viewers forgive them.
  return /%PDF-\d/.test(start) ? 'pdf' : null;
}

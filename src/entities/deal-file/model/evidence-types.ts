import type { Evidence } from './schema/condition';

interface EvidenceType {
  mediaType: string;
  /** The first is the usual one. */
  extensions: string[];
  /** Both are the file's bytes as Latin-1: its start, and its end, where a ZIP lists its contents. */
  matches: (head: string, tail: string) => boolean;
}

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const SAMPLE_BYTES = 32_768;

const starting =
  (...signatures: string[]) =>
  (head: string): boolean =>
    signatures.some((each) => head.startsWith(each));
const zipWith =
  (entry: string) =>
  (head: string, tail: string): boolean =>
    head.startsWith('PK') && (head + tail).includes(entry);

const TYPES: EvidenceType[] = [
  { mediaType: 'image/jpeg', extensions: ['jpg', 'jpeg'], matches: starting('\xff\xd8\xff') },
  { mediaType: 'image/png', extensions: ['png'], matches: starting('\x89PNG') },
  { mediaType: 'image/tiff', extensions: ['tif', 'tiff'], matches: starting('II*\0', 'MM\0*') },
  { mediaType: 'image/webp', extensions: ['webp'], matches: (head) => /^RIFF.{4}WEBP/s.test(head) },
  { mediaType: 'image/heic', extensions: ['heic', 'heif'], matches: (head) => /^.{4}ftyp(hei|mif1)/s.test(head) },
  { mediaType: `${OFFICE}.wordprocessingml.document`, extensions: ['docx'], matches: zipWith('word/document') },
  { mediaType: `${OFFICE}.spreadsheetml.sheet`, extensions: ['xlsx'], matches: zipWith('xl/workbook') },
  { mediaType: 'application/x-ole-storage', extensions: ['doc', 'xls', 'msg'], matches: starting('\xd0\xcf\x11\xe0') },
  { mediaType: 'application/pdf', extensions: ['pdf'], matches: (head) => head.slice(0, 1024).includes('%PDF-') },
  {
    mediaType: 'text/plain',
    extensions: ['txt', 'csv', 'eml'],
    matches: (head) => starting('\xff\xfe', '\xfe\xff')(head) || !head.includes('\0'),
  },
];

export const EVIDENCE_KINDS = 'a PDF, a photo or scan, a Word or Excel file, an email or plain text';

/** Goes by the content, since a name can say anything. Undefined for what can't be evidence, such as a program. */
export function evidenceTypeOf(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  const tail = String.fromCharCode(...bytes.subarray(-SAMPLE_BYTES));
  return TYPES.find(({ matches }) => matches(head, tail))?.mediaType;
}

/** Ends in an extension that fits the content, so that a download never opens as a script. */
export function evidenceFileName({ name, mediaType }: Pick<Evidence, 'name' | 'mediaType'>): string {
  const extensions = TYPES.find((type) => type.mediaType === mediaType)?.extensions ?? ['bin'];
  return extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`))
    ? name
    : `${name}.${extensions[0]}`;
}

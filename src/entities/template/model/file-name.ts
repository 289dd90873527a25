import { printableLine } from './printable-text';

const LONGEST_BYTES = 180;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** `Commitment letter - UW-1042 - Côté.pdf`: a name that every system can save, and that leads to no other folder. */
export function safeFileName(parts: readonly (string | null | undefined)[], extension: string): string {
  const characters = [
    ...parts
      .map((part) =>
        printableLine(part ?? '')
          .replace(/[\s<>:"/\\|?*]+/g, ' ')
          .trim(),
      )
      .filter(Boolean)
      .join(' - ')
      .replace(/^[\s.=+@-]+/, '')
      .slice(0, LONGEST_BYTES),
  ];
  while (new TextEncoder().encode(characters.join('')).length > LONGEST_BYTES) characters.pop();
  const stem = printableLine(characters.join('')).replace(/[\s.-]+$/, '');
  return `${stem.replace(WINDOWS_DEVICE, '$1_') || 'Document'}.${extension}`;
}

export const PAGE_LIMITS = { bytes: 50 * 1024 * 1024, pages: 500, pixels: 60_000_000 } as const;

const MESSAGES = {
  empty: 'The file is empty.',
  unsupported: 'The file is not a PDF, JPEG or PNG.',
  damaged: 'The file is damaged or incomplete. Download or scan it again.',
  'password-needed': 'The PDF is locked and needs its password.',
  'password-wrong': 'The PDF is locked, and that password does not open it.',
  'protection-unsupported': 'The PDF is locked by a certificate or rights management. Ask for a copy without it.',
  'too-large': `The file is too large: the limit is ${PAGE_LIMITS.bytes / 1024 / 1024} MB.`,
  'too-many-pages': `The file has too many pages: the limit is ${PAGE_LIMITS.pages}.`,
  'too-many-pixels': `A page's image is too large: the limit is ${PAGE_LIMITS.pixels / 1e6} megapixels.`,
} as const;

export type RefusalReason = keyof typeof MESSAGES;

/** The file is at fault. The message is fit to show, and quotes nothing from the file. */
export class PageRefusal extends Error {
  override readonly name = 'PageRefusal';

  constructor(readonly reason: RefusalReason) {
    super(MESSAGES[reason]);
  }
}

/** US Letter, in points. The preview, the PDF and the DOCX share these, so that they look alike. */
export const PAGE = { width: 612, height: 792, margin: 63, textWidth: 486 } as const;

export const TYPE_SIZES = { body: 10, table: 9, small: 8, lender: 14, headings: { 1: 18, 2: 12, 3: 10 } } as const;

export const INKS = { text: '#1E293B', muted: '#556274', rule: '#CBD5E1', tint: '#F1F5F9' } as const;

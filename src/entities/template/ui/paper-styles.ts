import type { CSSObject } from '@mui/material/styles';
import { INKS, PAGE, TYPE_SIZES } from '../model/layout/page-style';

/** A length on the page, in the paper's own text size, so that the whole sheet scales as one. */
export const points = (length: number): string => `${length / TYPE_SIZES.body}em`;

const hairline = `1px solid ${INKS.rule}`;

/** Paper is white in either theme, and takes its colours from the documents and not from the palette. */
export const paperStyles = (accent: string): CSSObject => ({
  maxWidth: 816,
  margin: '0 auto',
  padding: 'min(7.5cqw, 64px) min(8cqw, 84px)',
  borderRadius: 3,
  boxShadow: '0 1px 2px rgba(15, 23, 42, 0.12), 0 6px 20px rgba(15, 23, 42, 0.1)',
  background: 'white',
  color: INKS.text,
  fontFamily: 'Arial, Arimo, "Liberation Sans", "Inter Variable", sans-serif',
  fontSize: `clamp(11px, ${(TYPE_SIZES.body * 100) / PAGE.width}cqw, 13.33px)`,
  fontVariantNumeric: 'normal',
  lineHeight: 1.38,
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
  '& p': { margin: '0 0 0.7em' },
  '& strong, & [class^=heading]': { fontWeight: 700 },
  '& .heading-1': {
    margin: '0.6em 0 0.45em',
    fontSize: points(TYPE_SIZES.headings[1]),
    lineHeight: 1.2,
    color: accent,
  },
  '& .heading-2': { margin: '1.3em 0 0.35em', fontSize: points(TYPE_SIZES.headings[2]), color: accent },
  '& .heading-3': { margin: '1em 0 0.3em' },
  '& blockquote': {
    margin: '0.2em 0 1em',
    padding: '0.8em 1em 0.1em',
    borderLeft: `2px solid ${accent}`,
    background: INKS.tint,
  },
  '& ul, & ol': { margin: '0 0 0.7em', paddingLeft: '1.9em', '& p': { marginBottom: '0.3em' } },
  '& hr': { margin: '1.4em 0', border: 0, borderTop: hairline },
  '& table': { width: '100%', margin: '0.2em 0 1.1em', borderCollapse: 'collapse', fontSize: points(TYPE_SIZES.table) },
  '& th, & td': { padding: '0.35em 0.55em', borderBlock: hairline, verticalAlign: 'top' },
  '& thead tr > *': { borderTop: 0, borderBottomColor: accent, background: INKS.tint },
  '& tbody th': { fontWeight: 400, color: INKS.muted },
  '& mark': { padding: '0 0.2em', borderRadius: 2, background: '#FDE68A', color: '#713F12' },
  '& .signature': {
    display: 'grid',
    gridTemplateColumns: '60% 32%',
    justifyContent: 'space-between',
    marginTop: '3.4em',
    '& > div': { paddingTop: '0.4em', borderTop: `1px solid ${INKS.text}`, color: INKS.muted },
    '& > div > *': { display: 'block', width: 'fit-content' },
    '& span:first-of-type': { color: INKS.text },
  },
  '& .page-break': { margin: '2em 0', borderTop: `1px dashed ${INKS.muted}`, color: INKS.muted, textAlign: 'center' },
  '& .small-print': { fontSize: points(TYPE_SIZES.small), color: INKS.muted },
});

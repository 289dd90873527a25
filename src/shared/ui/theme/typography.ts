import type { TypographyVariantsOptions } from '@mui/material/styles';

const heading = (rem: number, letterSpacing: string) =>
  ({ fontSize: `${rem}rem`, fontWeight: 600, lineHeight: 1.3, letterSpacing }) as const;

export const typography: TypographyVariantsOptions = {
  fontFamily:
    '"Text Hyphen", "Inter Variable", Inter, system-ui, -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif',
  fontWeightBold: 600,
  h1: heading(1.5, '-0.022em'),
  h2: heading(1.125, '-0.014em'),
  h3: heading(0.9375, '-0.009em'),
  h4: heading(1.5, '-0.022em'),
  h5: heading(1.125, '-0.014em'),
  h6: heading(0.9375, '-0.009em'),
  subtitle1: { fontSize: '0.875rem', fontWeight: 600, lineHeight: 1.5 },
  subtitle2: { fontSize: '0.8125rem', fontWeight: 600, lineHeight: 1.5 },
  body1: { fontSize: '0.875rem', lineHeight: 1.55 },
  body2: { fontSize: '0.8125rem', lineHeight: 1.5 },
  caption: { fontSize: '0.75rem', lineHeight: 1.45 },
  overline: { fontSize: '0.6875rem', fontWeight: 600, lineHeight: 1.6, letterSpacing: '0.06em' },
  button: { fontSize: '0.8125rem', fontWeight: 550, textTransform: 'none' },
};

import { alpha, type Components, type Palette } from '@mui/material/styles';
import { inkOf, tintOf } from './tones';

const SEVERITIES = ['success', 'warning', 'error', 'info'] as const;

/** The page, cards, and whatever floats above them. */
export function surfaceStyles(palette: Palette): Components {
  const isLight = palette.mode === 'light';
  const border = `1px solid ${palette.divider}`;
  const floating = { border, boxShadow: `0 12px 32px -8px rgba(2, 6, 23, ${isLight ? 0.18 : 0.6})` };

  return {
    MuiCssBaseline: {
      styleOverrides: {
        body: { fontVariantNumeric: 'tabular-nums' },
        ':focus-visible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: 2 },
        '*': { scrollbarWidth: 'thin', scrollbarColor: `${alpha(palette.grey[500], 0.5)} transparent` },
        '@media (prefers-reduced-motion: reduce)': { '*': { transitionDuration: '0.01ms !important' } },
      },
    },
    MuiTypography: {
      // A subtitle is a style, not a level in the page's outline.
      defaultProps: { variantMapping: { subtitle1: 'p', subtitle2: 'p' } },
      styleOverrides: {
        root: { variants: [{ props: { color: 'primary' }, style: { color: inkOf(palette, 'primary') } }] },
      },
    },
    MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
    MuiCard: {
      defaultProps: { variant: 'outlined' },
      styleOverrides: { root: { borderRadius: 12, boxShadow: isLight ? '0 1px 2px rgba(15, 23, 42, 0.04)' : 'none' } },
    },
    MuiAccordion: {
      defaultProps: { disableGutters: true, elevation: 0 },
      styleOverrides: { root: { '&::before': { display: 'none' } } },
    },
    MuiBackdrop: {
      styleOverrides: {
        root: { variants: [{ props: { invisible: false }, style: { backgroundColor: 'rgba(2, 6, 23, 0.55)' } }] },
      },
    },
    MuiDialog: {
      styleOverrides: {
        paper: {
          ...floating,
          borderRadius: 12,
          '@media (max-width: 599px)': { '&:not(.MuiDialog-paperFullScreen)': { margin: 12, width: '100%' } },
        },
      },
    },
    MuiDialogTitle: { styleOverrides: { root: { fontSize: '1.0625rem', padding: '20px 24px 10px' } } },
    MuiDialogActions: { styleOverrides: { root: { padding: '4px 24px 20px', flexWrap: 'wrap', rowGap: 8 } } },
    MuiPopover: { styleOverrides: { paper: floating } },
    MuiMenu: { styleOverrides: { list: { padding: 4 } } },
    MuiMenuItem: {
      styleOverrides: { root: { borderRadius: 6, paddingInline: 10, '&.Mui-focusVisible': { outlineOffset: -2 } } },
    },
    MuiTooltip: {
      styleOverrides: {
        tooltip: { padding: '6px 10px', fontSize: '0.75rem', backgroundColor: palette.grey[isLight ? 900 : 600] },
      },
    },
    MuiAlert: {
      defaultProps: { closeText: 'Close' },
      styleOverrides: {
        root: {
          fontVariantNumeric: 'normal',
          variants: SEVERITIES.map((severity) => ({
            props: { severity, variant: 'standard' },
            style: {
              color: palette.text.primary,
              // The tint lies on opaque paper, so an alert reads the same wherever it floats.
              backgroundColor: palette.background.paper,
              boxShadow: `inset 0 0 0 100vmax ${tintOf(palette, severity)}`,
              border: `1px solid ${alpha(palette[severity].light, 0.35)}`,
              '& .MuiAlert-icon': { color: palette[severity].main, fontSize: 20, paddingTop: 8 },
            },
          })),
        },
        message: { overflow: 'visible', overflowWrap: 'anywhere' },
      },
    },
    MuiAlertTitle: { styleOverrides: { root: { fontWeight: 600, marginBottom: 2 } } },
  };
}

import type { Components, Palette } from '@mui/material/styles';
import { COLOURED_TONES, inkOf, tintOf } from './tones';

/** Tables, tabs, chips and progress. */
export function dataStyles(palette: Palette): Components {
  const accentInk = inkOf(palette, 'primary');
  const headBackground = palette.mode === 'light' ? palette.grey[50] : '#1A2436';
  const headText = { fontSize: '0.75rem', fontWeight: 600, color: palette.text.secondary };

  return {
    MuiTable: { defaultProps: { size: 'small' } },
    MuiTableCell: {
      styleOverrides: {
        root: { borderColor: palette.divider },
        sizeSmall: { '&:not(.MuiTableCell-paddingCheckbox, .MuiTableCell-paddingNone)': { paddingBlock: 9 } },
        head: { ...headText, lineHeight: 1.4, whiteSpace: 'nowrap', backgroundColor: headBackground },
      },
    },
    MuiTableBody: { styleOverrides: { root: { '&:last-child > tr:last-child > *': { borderBottom: 0 } } } },
    MuiTabs: {
      defaultProps: { variant: 'scrollable', scrollButtons: 'auto' },
      styleOverrides: {
        root: { minHeight: 42, boxShadow: `inset 0 -1px 0 ${palette.divider}` },
        indicator: { borderRadius: '2px 2px 0 0' },
        scrollButtons: { '&.Mui-disabled': { width: 0 } },
      },
    },
    MuiTab: {
      styleOverrides: {
        root: {
          minHeight: 42,
          minWidth: 0,
          padding: '8px 14px',
          '&:hover': { color: palette.text.primary },
          '&.Mui-selected': { color: accentInk },
          '&.Mui-focusVisible': { outlineOffset: -4, borderRadius: 8 },
        },
      },
    },
    MuiChip: {
      styleOverrides: {
        root: {
          height: 28,
          borderRadius: 8,
          fontSize: '0.75rem',
          fontWeight: 550,
          variants: (['neutral', ...COLOURED_TONES] as const).flatMap((tone) => {
            const color = tone === 'neutral' ? 'default' : tone;
            const filled = { backgroundColor: tintOf(palette, tone) };
            return [
              { props: { color }, style: { color: inkOf(palette, tone) } },
              {
                props: { color, variant: 'filled' },
                style: { ...filled, '&.MuiChip-clickable:hover, &.Mui-focusVisible': filled },
              },
            ];
          }),
        },
        icon: { color: 'inherit', fontSize: 16 },
      },
    },
    MuiLinearProgress: {
      styleOverrides: { root: { height: 6, borderRadius: 3, backgroundColor: tintOf(palette, 'neutral') } },
    },
    MuiListItemButton: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -2 } } } },
  };
}

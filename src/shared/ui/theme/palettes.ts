import type { PaletteMode, PaletteOptions } from '@mui/material/styles';

const slate = {
  50: '#F8FAFC',
  100: '#F1F5F9',
  200: '#E2E8F0',
  300: '#CBD5E1',
  400: '#94A3B8',
  500: '#64748B',
  600: '#475569',
  700: '#334155',
  800: '#1E293B',
  900: '#0F172A',
} as const;

const WHITE = '#FFFFFF';

export const BRAND_BLUE = { main: '#3366FF', light: '#6C91FF', dark: '#1F4BD8', contrastText: WHITE };

/** Each `main` reads at 4.5:1 or better on its theme's paper. For text on a tint, see `inkOf`. */
export const palettes: Record<PaletteMode, PaletteOptions> = {
  light: {
    mode: 'light',
    primary: BRAND_BLUE,
    secondary: { main: '#7C3AED', light: '#A78BFA', dark: '#5B21B6', contrastText: WHITE },
    success: { main: '#147A3A', light: '#22C55E', dark: '#14602F', contrastText: WHITE },
    warning: { main: '#AB4E08', light: '#F59E0B', dark: '#8A3C0C', contrastText: WHITE },
    error: { main: '#C81E1E', light: '#EF4444', dark: '#A11A1A', contrastText: WHITE },
    info: { main: '#0369A1', light: '#0EA5E9', dark: '#075985', contrastText: WHITE },
    grey: slate,
    background: { default: slate[50], paper: WHITE },
    text: { primary: slate[900], secondary: '#526078', disabled: slate[500] },
    divider: slate[200],
    action: { active: slate[600], hover: 'rgba(15, 23, 42, 0.04)', selected: 'rgba(51, 102, 255, 0.08)' },
  },
  dark: {
    mode: 'dark',
    primary: { main: '#7FA2FF', light: '#A9C1FF', dark: '#6690FF', contrastText: slate[900] },
    secondary: { main: '#B69CFF', light: '#D0BFFF', dark: '#A585FA', contrastText: slate[900] },
    success: { main: '#4ADE80', light: '#86EFAC', dark: '#22C55E', contrastText: slate[900] },
    warning: { main: '#FBBF24', light: '#FCD34D', dark: '#F59E0B', contrastText: slate[900] },
    error: { main: '#FB8A8A', light: '#FDB4B4', dark: '#F87171', contrastText: slate[900] },
    info: { main: '#4CC3FA', light: '#8AD8FC', dark: '#0EA5E9', contrastText: slate[900] },
    grey: slate,
    background: { default: slate[900], paper: slate[800] },
    text: { primary: slate[100], secondary: '#A7B4C8', disabled: slate[400] },
    divider: 'rgba(148, 163, 184, 0.18)',
    action: { active: slate[300], hover: 'rgba(148, 163, 184, 0.08)', selected: 'rgba(127, 162, 255, 0.14)' },
  },
};

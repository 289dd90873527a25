import { alpha, type Palette } from '@mui/material/styles';

export const COLOURED_TONES = ['primary', 'secondary', 'success', 'warning', 'error', 'info'] as const;

export type Tone = (typeof COLOURED_TONES)[number] | 'neutral';

/** A tone's colour for text. It keeps AA contrast on the page, on paper and on the tone's tint. */
export function inkOf(palette: Palette, tone: Tone): string {
  if (tone === 'neutral') return palette.mode === 'light' ? palette.grey[700] : palette.grey[300];
  return palette.mode === 'light' ? palette[tone].dark : palette[tone].light;
}

/** A tone's colour as a soft background. */
export function tintOf(palette: Palette, tone: Tone): string {
  if (tone === 'neutral') return alpha(palette.grey[400], 0.16);
  return palette.mode === 'light' ? alpha(palette[tone].light, 0.13) : alpha(palette[tone].main, 0.13);
}

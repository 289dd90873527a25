import { createTheme, type PaletteMode, type Theme } from '@mui/material/styles';
import { controlStyles } from './control-styles';
import { dataStyles } from './data-styles';
import { palettes } from './palettes';
import { surfaceStyles } from './surface-styles';
import { typography } from './typography';

function buildTheme(mode: PaletteMode): Theme {
  const { palette } = createTheme({ palette: palettes[mode] });
  return createTheme({
    palette,
    typography,
    shape: { borderRadius: 8 },
    breakpoints: { values: { xs: 0, sm: 600, md: 900, lg: 1200, xl: 1536 } },
    zIndex: { modal: 1300, snackbar: 1400, tooltip: 1500 },
    transitions: { duration: { short: 200, standard: 300 } },
    components: { ...controlStyles(palette), ...surfaceStyles(palette), ...dataStyles(palette) },
  });
}

export const themes: Record<PaletteMode, Theme> = { light: buildTheme('light'), dark: buildTheme('dark') };

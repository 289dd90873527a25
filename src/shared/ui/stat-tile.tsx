import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import type { ReactElement, ReactNode } from 'react';
import { inkOf, type Tone } from './theme/tones';

interface StatTileProps {
  label: string;
  value: ReactNode;
  /** What the figure is measured against, or where it comes from. */
  hint?: ReactNode;
  tone?: Tone;
  icon?: ReactNode;
}

/** One headline figure. */
export function StatTile({ label, value, hint, tone, icon }: StatTileProps): ReactElement {
  return (
    <Card component="dl" sx={{ m: 0, px: { xs: 2, sm: 2.5 }, py: 2, minWidth: 0, '& dd': { ml: 0 } }}>
      <Box
        component="dt"
        sx={{
          display: 'flex',
          justifyContent: 'space-between',
          gap: 1,
          typography: 'body2',
          fontWeight: 500,
          fontVariantNumeric: 'normal',
          color: 'text.secondary',
          '& svg': { fontSize: 18 },
        }}
      >
        {label}
        {icon}
      </Box>
      <Box
        component="dd"
        sx={{ mt: 0.5, typography: { xs: 'h2', sm: 'h1' }, color: ({ palette }) => tone && inkOf(palette, tone) }}
      >
        {value}
      </Box>
      {hint && (
        <Box component="dd" sx={{ mt: 0.25, typography: 'caption', color: 'text.secondary' }}>
          {hint}
        </Box>
      )}
    </Card>
  );
}

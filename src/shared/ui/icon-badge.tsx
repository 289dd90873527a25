import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';
import { inkOf, tintOf, type Tone } from './theme/tones';

/** An icon on a tinted square, to head a message. */
export function IconBadge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <Box
      sx={({ palette }) => ({
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        width: 44,
        height: 44,
        borderRadius: '12px',
        color: inkOf(palette, tone),
        bgcolor: tintOf(palette, tone),
      })}
    >
      {children}
    </Box>
  );
}

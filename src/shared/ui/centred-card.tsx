import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import { alpha } from '@mui/material/styles';
import type { ReactElement, ReactNode } from 'react';

/** A whole page that is one card: for the screens that someone sees before they are let in. */
export function CentredCard({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      component="main"
      sx={({ palette }) => ({
        position: 'relative',
        isolation: 'isolate',
        display: 'grid',
        placeItems: 'center',
        minHeight: '100dvh',
        p: 2,
        fontVariantNumeric: 'normal',
        // Ledger paper, fading out from behind the card.
        '&::before': {
          content: '""',
          position: 'absolute',
          inset: 0,
          zIndex: -1,
          background: [
            `radial-gradient(closest-side, ${alpha(palette.primary.main, 0.16)}, transparent)`,
            `linear-gradient(${palette.divider} 1px, transparent 1px) center / 44px 44px`,
            `linear-gradient(90deg, ${palette.divider} 1px, transparent 1px) center / 44px 44px`,
          ].join(),
          maskImage: 'radial-gradient(closest-side, black 30%, transparent)',
        },
      })}
    >
      <Card sx={{ width: '100%', maxWidth: 420, boxShadow: '0 24px 56px -24px rgba(2, 6, 23, 0.3)' }}>{children}</Card>
    </Box>
  );
}

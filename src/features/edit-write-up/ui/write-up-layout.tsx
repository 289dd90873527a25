import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';
import { KeyFigures, type DealView } from '@/entities/deal-file';
import { SectionCard } from '@/shared/ui';

interface WriteUpLayoutProps {
  view: DealView;
  /** Shown under the figures. */
  aside?: ReactNode;
  children: ReactNode;
}

/** The writing, with the deal's figures staying in view beside it. */
export function WriteUpLayout({ view, aside, children }: WriteUpLayoutProps): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 300px' },
        alignItems: 'start',
        gap: 2,
      }}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>{children}</Box>
      <Box sx={{ display: 'grid', gap: 2, position: { lg: 'sticky' }, top: 16 }}>
        <SectionCard title="Figures now">
          <KeyFigures file={view} />
        </SectionCard>
        {aside}
      </Box>
    </Box>
  );
}

import Box from '@mui/material/Box';
import type { SxProps, Theme } from '@mui/material/styles';
import type { ReactElement, ReactNode } from 'react';
import { Byline, KeyFigures, type DealView, type Stamp } from '@/entities/deal-file';
import type { Autosave } from '@/shared/lib/autosave';
import { SaveState, SectionCard } from '@/shared/ui';

interface WriteUpLayoutProps {
  view: DealView;
  /** For a page that is one write-up. */
  saving?: { autosave: Autosave; saved: Stamp | null };
  children: ReactNode;
}

/** There the figures come after the writing, where a failed save would go unseen. */
const FLOATING_WHEN_NARROW: SxProps<Theme> = ({ breakpoints }) => ({
  [breakpoints.down('lg')]: {
    position: 'fixed',
    right: 12,
    bottom: 12,
    zIndex: 2,
    display: 'flex',
    px: 1.5,
    py: 1,
    border: 1,
    borderColor: 'divider',
    borderRadius: 1,
    bgcolor: 'background.paper',
  },
});

/** The writing, with the deal's figures staying in view beside it. */
export function WriteUpLayout({ view, saving, children }: WriteUpLayoutProps): ReactElement {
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
      <Box sx={{ display: 'grid', gap: 0.25, position: { lg: 'sticky' }, top: 16 }}>
        <SectionCard title="Figures now" sx={{ mb: 1.5 }}>
          <KeyFigures file={view} />
        </SectionCard>
        {saving && view.status !== 'funded' && (
          <Box sx={saving.autosave.status === 'saved' ? undefined : FLOATING_WHEN_NARROW}>
            <SaveState status={saving.autosave.status} error={saving.autosave.error} />
          </Box>
        )}
        {saving?.saved && <Byline verb="Last edited" stamp={saving.saved} />}
      </Box>
    </Box>
  );
}

import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useAuthenticationState } from '@/entities/session';
import { visuallyHidden } from '@/shared/ui';
import { EncryptionNotice } from './encryption-notice';
import { EncryptionSettingsDialog } from './encryption-settings-dialog';
import { LeaveGuard } from './leave-guard';
import { SecureSessionAlert, UnsavedWorkHold } from './session-ended';
import { Sidebar } from './sidebar';

const SKIP_LINK = {
  position: 'fixed',
  zIndex: 'tooltip',
  m: 1,
  p: 1.5,
  borderRadius: 1,
  bgcolor: 'background.paper',
  '&:not(:focus)': { ...visuallyHidden, p: 0 },
} as const;

interface ShellProps {
  /** The dark `concept` layout is a workbench, and takes the whole width. */
  layout: 'standard' | 'concept';
  children: ReactNode;
}

/** The frame around every page behind the sign-in. */
export function Shell({ layout, children }: ShellProps): ReactElement {
  const isHolding = useAuthenticationState().matches('holdingUnsavedWork');
  const [areSettingsOpen, setSettingsOpen] = useState(false);
  const openSettings = (): void => setSettingsOpen(true);

  const { pathname } = useLocation();
  useEffect(() => {
    document.documentElement.scrollTop = 0;
  }, [pathname]);

  return (
    <>
      {/* Hidden, never unmounted: the draft lives in the page. */}
      <div hidden={isHolding}>
        <Box sx={{ display: 'flex', flexDirection: { xs: 'column', sm: 'row' }, minHeight: '100dvh' }}>
          <Link href="#content" sx={SKIP_LINK}>
            Skip to content
          </Link>
          <Sidebar isAlwaysDark={layout === 'concept'} onOpenEncryption={openSettings} />
          <Box
            component="main"
            id="content"
            tabIndex={-1}
            sx={{ flex: 1, minWidth: 0, px: { xs: 2, md: 4 }, py: { xs: 2, md: 3 }, '&:focus': { outline: 0 } }}
          >
            <Box sx={{ maxWidth: layout === 'standard' ? 1440 : undefined, mx: 'auto' }}>
              <EncryptionNotice onOpenSettings={openSettings} />
              {children}
            </Box>
          </Box>
        </Box>
      </div>
      <EncryptionSettingsDialog open={areSettingsOpen} onClose={() => setSettingsOpen(false)} />
      <LeaveGuard />
      <SecureSessionAlert />
      <UnsavedWorkHold />
    </>
  );
}

import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { MAX_RECOVERY_ATTEMPTS, useEncryptionState } from '@/entities/encryption';

/** Speaks only when encryption can't mend itself at once. Until it is back, nothing is sent. */
export function EncryptionNotice({ onOpenSettings }: { onOpenSettings: () => void }): ReactElement | null {
  const state = useEncryptionState();
  const { error, recoveryAttempts } = state.context;

  if (state.matches('recovering')) {
    return (
      <Alert severity="warning" sx={{ mb: 2 }}>
        Encryption was interrupted, so saving is paused. Attempt {recoveryAttempts + 1} of {MAX_RECOVERY_ATTEMPTS}{' '}
        follows within a minute.
        {error && <div>{error}</div>}
      </Alert>
    );
  }
  if (!state.matches('lost') && !state.matches('expired')) return null;
  const settings = (
    <Button size="small" variant="outlined" onClick={onOpenSettings}>
      Open settings
    </Button>
  );
  return (
    <Alert severity="error" action={settings} sx={{ mb: 2 }}>
      {error}
    </Alert>
  );
}

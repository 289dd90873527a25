import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { Overlay } from '../overlay';
import { toastStore, type Notification } from './toast-store';

/** Where `toast` shows its notifications. The app mounts it once. */
export function Toasts(): ReactElement | null {
  const notifications = useSyncExternalStore(toastStore.subscribe, toastStore.list);
  if (notifications.length === 0) return null;
  return (
    <Overlay
      sx={{
        right: { xs: 12, sm: 24 },
        bottom: { xs: 12, sm: 24 },
        width: 'min(400px, 100vw - 24px)',
        display: 'grid',
        gap: 1,
      }}
    >
      {notifications.map((notification) => (
        <Toast key={notification.id} {...notification} />
      ))}
    </Overlay>
  );
}

function Toast({ id, type, message, duration, action }: Notification): ReactElement {
  // It stays while someone is reading it or reaching for its button.
  const [isHeld, setIsHeld] = useState(false);

  useEffect(() => {
    if (isHeld) return;
    const timer = setTimeout(() => toastStore.dismiss(id), duration);
    return () => clearTimeout(timer);
  }, [id, duration, isHeld]);

  function act(): void {
    action?.onClick();
    toastStore.dismiss(id);
  }

  return (
    <Box sx={{ borderRadius: 1, boxShadow: '0 12px 28px -10px rgba(2, 6, 23, 0.35)' }}>
      <Alert
        severity={type}
        onClose={() => toastStore.dismiss(id)}
        onMouseMove={() => setIsHeld(true)}
        onMouseLeave={() => setIsHeld(false)}
        onFocus={() => setIsHeld(true)}
        onBlur={() => setIsHeld(false)}
        action={
          action && (
            <Button size="small" onClick={act}>
              {action.label}
            </Button>
          )
        }
      >
        {message}
      </Alert>
    </Box>
  );
}

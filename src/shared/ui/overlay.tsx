import Box from '@mui/material/Box';
import type { SxProps, Theme } from '@mui/material/styles';
import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** Floats a message above everything. It joins the body as it appears: an open dialog hides the rest from screen readers. */
export function Overlay({ sx, children }: { sx: SxProps<Theme>; children: ReactNode }): ReactElement {
  return createPortal(<Box sx={[{ position: 'fixed', zIndex: 'snackbar' }, sx].flat()}>{children}</Box>, document.body);
}

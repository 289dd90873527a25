import TableContainer from '@mui/material/TableContainer';
import type { ReactElement, ReactNode } from 'react';

interface ScrollRegionProps {
  label: string;
  maxHeight?: number | string;
  children: ReactNode;
}

/** Wraps a table that may be wider than the screen, so that the keyboard can scroll it too. */
export function ScrollRegion({ label, maxHeight, children }: ScrollRegionProps): ReactElement {
  return (
    <TableContainer
      role="group"
      aria-label={label}
      tabIndex={0}
      sx={{ position: 'relative', maxHeight, '&:focus-visible': { outlineOffset: -2 } }}
    >
      {children}
    </TableContainer>
  );
}

import Box from '@mui/material/Box';
import type { SxProps, Theme } from '@mui/material/styles';
import type { ReactElement, ReactNode } from 'react';

interface PaneProps {
  toolbar: ReactNode;
  sx: SxProps<Theme>;
  children: ReactNode;
}

/** One column of the editor: a toolbar over something that scrolls. */
export function Pane({ toolbar, sx, children }: PaneProps): ReactElement {
  return (
    <Box sx={[{ display: 'flex', flexDirection: 'column', minWidth: 0, minHeight: 0 }, sx].flat()}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 0.25,
          minHeight: 53,
          p: 1,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        {toolbar}
      </Box>
      {children}
    </Box>
  );
}

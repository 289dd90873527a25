import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';

export function RailSection({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <Box sx={{ px: 2, py: 1.25, borderTop: 1, borderColor: 'divider', '& ul': { m: 0, p: 0, listStyle: 'none' } }}>
      {title && (
        <Typography variant="overline" component="h3" color="textSecondary" sx={{ mb: 0.25 }}>
          {title}
        </Typography>
      )}
      {children}
    </Box>
  );
}

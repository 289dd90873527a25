import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  /** Above the title: a way back, or a breadcrumb. */
  eyebrow?: ReactNode;
  /** Beside the title: a status chip, say. */
  badge?: ReactNode;
  actions?: ReactNode;
}

/** A page's one `h1`, with its actions. */
export function PageHeader({ title, description, eyebrow, badge, actions }: PageHeaderProps): ReactElement {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-end', gap: 2, mb: 3 }}>
      <Box sx={{ flex: '1 1 280px', minWidth: 0, fontVariantNumeric: 'normal' }}>
        {eyebrow && <Box sx={{ mb: 0.5, typography: 'body2', color: 'text.secondary' }}>{eyebrow}</Box>}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5, rowGap: 0.5 }}>
          <Typography variant="h1" sx={{ overflowWrap: 'anywhere' }}>
            {title}
          </Typography>
          {badge}
        </Box>
        {description && <Box sx={{ mt: 0.5, maxWidth: 760, color: 'text.secondary' }}>{description}</Box>}
      </Box>
      {actions && <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>{actions}</Box>}
    </Box>
  );
}

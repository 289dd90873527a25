import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import type { RowFilter } from '@/entities/cash-flow';
import { useReview } from '../model/review';

interface RowsLinkProps {
  label: string;
  filter: RowFilter | undefined;
  children: ReactNode;
}

/** A figure that leads to the rows behind it. */
export function RowsLink({ label, filter, children }: RowsLinkProps): ReactNode {
  const { showRows } = useReview();
  if (!filter || !showRows) return children;
  return (
    <Link
      component="button"
      type="button"
      title={`Show the rows: ${label}`}
      color="inherit"
      underline="always"
      onClick={() => showRows({ label, filter })}
      sx={{
        font: 'inherit',
        letterSpacing: 'inherit',
        textAlign: 'inherit',
        verticalAlign: 'baseline',
        textDecoration: 'underline dotted 1px',
        textDecorationColor: ({ palette }) => palette.grey[500],
        textUnderlineOffset: '0.28em',
        '&:hover': { textDecoration: 'underline solid 1px' },
      }}
    >
      {children}
    </Link>
  );
}

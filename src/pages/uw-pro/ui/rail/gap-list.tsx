import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import type { Gap } from '@/entities/deal';

/** Each line leads to its field. */
export function GapList({ gaps, onGoTo }: { gaps: Gap[]; onGoTo: (path: string) => void }): ReactElement {
  return (
    <ul>
      {gaps.map(({ path, message }) => (
        <li key={`${path} ${message}`}>
          <Link
            component="button"
            variant="body2"
            underline="hover"
            onClick={() => onGoTo(path)}
            sx={{ py: 0.375, textAlign: 'left' }}
          >
            {message}
          </Link>
        </li>
      ))}
    </ul>
  );
}

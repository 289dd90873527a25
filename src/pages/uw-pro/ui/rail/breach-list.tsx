import ErrorOutlineRounded from '@mui/icons-material/ErrorOutlineRounded';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { Breach } from '@/entities/deal';
import { BASIS_LABELS } from '@/entities/policy';
import { paths, withQuery } from '@/shared/config';
import { useEditing } from '../../model/draft/draft-context';
import { RailSection } from './rail-section';

export function BreachList({ breaches }: { breaches: Breach[] }): ReactElement | null {
  const { dealId } = useEditing();
  if (breaches.length === 0) return null;
  return (
    <RailSection title="Breaches">
      <ul>
        {breaches.map(({ rule, message, basis }) => (
          <Box component="li" key={rule} sx={{ display: 'flex', gap: 1, py: 0.5, typography: 'body2' }}>
            <ErrorOutlineRounded color="error" sx={{ fontSize: 16, mt: '2px' }} />
            <div>
              {message}
              <Box sx={{ typography: 'caption', color: 'text.secondary' }}>
                {BASIS_LABELS[basis]} ·{' '}
                {basis === 'law' ? (
                  'can’t be excepted'
                ) : (
                  <Link component={RouterLink} to={withQuery(paths.exceptionWriting, { deal: dealId })}>
                    exceptions
                  </Link>
                )}
              </Box>
            </div>
          </Box>
        ))}
      </ul>
    </RailSection>
  );
}

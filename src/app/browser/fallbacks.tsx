import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useRouteError } from 'react-router-dom';
import { ErrorState, LoadingState } from '@/shared/ui';

const MIDDLE = { display: 'grid', placeItems: 'center', minHeight: '80dvh' } as const;

export function PageSpinner(): ReactElement {
  return (
    <Box data-page-loading sx={MIDDLE}>
      <LoadingState />
    </Box>
  );
}

/** A reload also mends the commonest cause: a page whose code was replaced by a new release. */
export function ErrorFallback(): ReactElement {
  const reload = (
    <Button variant="outlined" onClick={() => location.reload()}>
      Reload the page
    </Button>
  );
  return (
    <Box data-crashed sx={MIDDLE}>
      <ErrorState isPage error={useRouteError()} action={reload} />
    </Box>
  );
}

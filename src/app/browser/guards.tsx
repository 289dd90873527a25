import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { redirectFor, useAuthentication, useAuthenticationState } from '@/entities/session';
import { paths } from '@/shared/config';
import { CentredCard, ErrorState } from '@/shared/ui';
import { PageSpinner } from './fallbacks';
import { useScreen } from './screens';

export function RootRedirect(): ReactElement {
  const state = useAuthenticationState();
  if (state.matches('checking')) return <PageSpinner />;
  return <Navigate to={state.context.user ? paths.dashboard : paths.login} replace />;
}

/** Checks, in this order: still loading, signed in, pending, admin, role. */
export function RouteGuard(): ReactElement {
  const state = useAuthenticationState();
  const screen = useScreen();
  const { profile } = state.context;

  if (state.matches('unauthenticated')) return <Navigate to={paths.login} replace />;
  if (!profile && state.matches({ signedIn: { profile: 'failed' } })) return <ProfileFailure />;
  if (!profile || !screen || state.matches('signingOut')) return <PageSpinner />;

  const redirect = redirectFor(screen.path, profile);
  return redirect ? <Navigate to={redirect} replace /> : <Outlet />;
}

function ProfileFailure(): ReactElement {
  const { actor } = useAuthentication();
  return (
    <CentredCard>
      <ErrorState
        isPage
        title="Your profile could not be loaded"
        error={useAuthenticationState().context.error}
        onRetry={() => actor.send({ type: 'profile.retried' })}
        action={<Button onClick={() => actor.send({ type: 'logout.requested' })}>Logout</Button>}
      />
    </CentredCard>
  );
}

import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { lazy, type ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useAuthentication, useAuthenticationState } from '@/entities/session';
import { paths } from '@/shared/config';
import { BrandMark, CentredCard, LoadingState } from '@/shared/ui';
import { useProviderError } from '../model/use-provider-error';
import { MicrosoftLogo } from './microsoft-logo';

const PasswordForm = lazy(async () => ({ default: (await import('./password-form')).PasswordForm }));

export function LoginPage(): ReactElement {
  const state = useAuthenticationState();
  const [query] = useSearchParams();
  const providerError = useProviderError();
  const error = state.context.error ?? providerError;

  if (state.matches('signedIn') && query.get('authenticated') !== 'true') {
    return <Navigate to={paths.dashboard} replace />;
  }
  const isWaiting = state.matches('checking') || state.matches('signingOut');
  return (
    <CentredCard>
      <Box sx={{ display: 'grid', gap: 3, p: { xs: 3, sm: 5 } }}>
        <Box sx={{ display: 'grid', justifyItems: 'center', gap: 2.5 }}>
          <BrandMark size={52} />
          <Typography variant="h1">UW Suite</Typography>
        </Box>
        {error && (
          <Alert severity="error" sx={{ whiteSpace: 'pre-line' }}>
            {error}
          </Alert>
        )}
        {isWaiting && <LoadingState />}
        {!isWaiting && (query.get('method') === 'password' ? <PasswordForm /> : <MicrosoftSignIn />)}
      </Box>
    </CentredCard>
  );
}

function MicrosoftSignIn(): ReactElement {
  const { actor } = useAuthentication();
  return (
    <>
      <Button
        variant="contained"
        size="large"
        startIcon={<MicrosoftLogo />}
        loading={useAuthenticationState().matches({ unauthenticated: 'redirecting' })}
        loadingPosition="start"
        onClick={() => actor.send({ type: 'signIn.requested' })}
      >
        Sign in with Microsoft
      </Button>
      <Typography variant="body2" color="textSecondary" align="center" sx={{ mt: -1, textWrap: 'balance' }}>
        Use your organizational Microsoft account to sign in.
      </Typography>
    </>
  );
}

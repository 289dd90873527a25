import BlockOutlined from '@mui/icons-material/BlockOutlined';
import HourglassTopRounded from '@mui/icons-material/HourglassTopRounded';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useAuthentication, useAuthenticationState } from '@/entities/session';
import { CentredCard, EmptyState } from '@/shared/ui';

const PENDING = {
  tone: 'warning',
  icon: <HourglassTopRounded />,
  title: 'Your account is pending approval',
  explanation: 'An administrator needs to approve it and give it a role. This page moves on by itself once they have.',
} as const;

const DISABLED = {
  tone: 'error',
  icon: <BlockOutlined />,
  title: 'Your account is disabled',
  explanation: 'An administrator has turned it off. Ask them if you need it again.',
} as const;

export function PendingApprovalPage(): ReactElement {
  const { actor } = useAuthentication();
  const state = useAuthenticationState();
  const { profile } = state.context;
  const { explanation, ...look } = profile?.status === 'disabled' ? DISABLED : PENDING;

  const description = (
    <>
      You are signed in as <strong>{profile?.email}</strong>. {explanation}
    </>
  );
  const actions = (
    <>
      <Button
        variant="contained"
        loading={state.matches({ signedIn: { check: 'validating' } })}
        onClick={() => actor.send({ type: 'check.requested' })}
      >
        Check again
      </Button>
      <Button variant="outlined" onClick={() => actor.send({ type: 'logout.requested' })}>
        Logout
      </Button>
    </>
  );
  return (
    <CentredCard>
      <EmptyState isPage {...look} description={description} action={actions} />
    </CentredCard>
  );
}

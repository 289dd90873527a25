import { useSelector } from '@xstate/react';
import { createContext } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useProvided } from '@/shared/lib/machines';
import type { Authentication } from './create-authentication';

export const AuthenticationContext = createContext<Authentication | null>(null);

export const useAuthentication = (): Authentication => useProvided(AuthenticationContext);

export const useAuthenticationState = (): SnapshotFrom<Authentication['actor']> =>
  useSelector(useAuthentication().actor, (snapshot) => snapshot);

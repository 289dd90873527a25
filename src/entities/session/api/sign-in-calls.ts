import { api, ApiError, hasStatus, table } from '@/shared/api';
import { paths, withQuery } from '@/shared/config';
import type { PasswordSignIn, PasswordSignInAnswer, Profile } from '@/shared/contract';

/** Where the Microsoft sign-in starts. It asks the server first, so that an outage is explained on our own page. */
export async function findSignInUrl(): Promise<string> {
  await api.get('/api/auth/session').catch(() => {
    throw new Error('Failed to start authentication. Please try again.');
  });
  return withQuery('/api/auth/login', { redirect_url: location.origin + paths.dashboard });
}

export function submitPassword(credentials: PasswordSignIn): Promise<PasswordSignInAnswer> {
  return api.post<PasswordSignInAnswer>('/api/auth/login', credentials).catch((error: unknown) => {
    if (!(error instanceof ApiError) || error.status === 0) throw new Error('Failed to login');
    throw new Error(error.serverMessage ?? 'Login failed');
  });
}

export function loadProfile(id: string): Promise<Profile> {
  const profiles = table('profiles');
  return profiles.byId(id).catch((error: unknown) => {
    if (hasStatus(error, 404)) return profiles.insert({ id });
    throw error;
  });
}

export async function signOut(): Promise<void> {
  await api.post('/api/auth/signout').catch((error: unknown) => {
    // A session that has already ended is as signed out as it can be.
    if (!hasStatus(error, 401)) throw new Error('Failed to sign out properly');
  });
}

import type { Profile } from '../contract';
import { api } from './api';
import { ApiError } from './api-error';

const PROFILES = '/api/auth/profiles';

interface Table {
  byId(id: string): Promise<Profile>;
  insert(row: Partial<Profile>): Promise<Profile>;
}

async function profileFrom(call: Promise<Profile | { error: string }>, fallback: string): Promise<Profile> {
  const answer = await call.catch((error: unknown) => {
    throw new ApiError(fallback, error instanceof ApiError ? error : {});
  });
  if ('error' in answer) throw new ApiError(fallback, { status: 200, body: answer });
  return answer;
}

/** Table-style access, which exists for `profiles` alone. */
export function table(name: string): Table {
  if (name !== 'profiles') {
    const refuse = (): Promise<never> => Promise.reject(new ApiError('Table access not implemented through proxy'));
    return { byId: refuse, insert: refuse };
  }
  return {
    byId: (id) => profileFrom(api.get(`${PROFILES}/${encodeURIComponent(id)}`), 'Failed to get profile'),
    insert: (row) => profileFrom(api.post(PROFILES, row), 'Failed to create profile'),
  };
}

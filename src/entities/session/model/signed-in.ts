import { createContext, use } from 'react';
import type { PermissionFlags, Profile, User } from '@/shared/contract';

export interface SignedIn {
  user: User;
  profile: Profile;
  permissions: PermissionFlags;
}

/** Provided to every page behind the sign-in, once all three have loaded. */
export const SignedInContext = createContext<SignedIn | null>(null);

function useSignedIn(): SignedIn {
  const signedIn = use(SignedInContext);
  if (!signedIn) throw new Error('Only a page behind the sign-in can ask who is signed in.');
  return signedIn;
}

export const isAdmin = ({ role, permissions }: Pick<Profile, 'role' | 'permissions'>): boolean =>
  role === 'admin' || permissions.includes('admin');

export const useUser = (): User => useSignedIn().user;
export const useProfile = (): Profile => useSignedIn().profile;
export const usePermissions = (): PermissionFlags => useSignedIn().permissions;
export const useIsAdmin = (): boolean => isAdmin(useProfile());

export const ROLES = ['admin', 'user', 'underwriter', 'analyst', 'appraiser'] as const;
export type Role = (typeof ROLES)[number];

export const PROFILE_STATUSES = ['pending', 'active', 'disabled'] as const;
export type ProfileStatus = (typeof PROFILE_STATUSES)[number];

export const PERMISSION_FLAGS = [
  'dashboard',
  'users',
  'content',
  'analytics',
  'billing',
  'support',
  'uwPro',
  'aiCashFlow',
] as const;
export type PermissionFlag = (typeof PERMISSION_FLAGS)[number];
export type PermissionFlags = Record<PermissionFlag, boolean>;

/** What a person gets when they are given a role. */
export const DEFAULT_FLAGS: Record<Role, readonly PermissionFlag[]> = {
  admin: PERMISSION_FLAGS,
  user: ['dashboard'],
  underwriter: ['uwPro'],
  analyst: ['aiCashFlow'],
  appraiser: [],
};

export function toPermissionFlags(granted: readonly string[]): PermissionFlags {
  return Object.fromEntries(PERMISSION_FLAGS.map((flag) => [flag, granted.includes(flag)])) as PermissionFlags;
}

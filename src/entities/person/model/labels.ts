import type { PermissionFlag, ProfileStatus, Role } from '@/shared/contract';

export const ROLE_LABELS: Record<Role, string> = {
  admin: 'Administrator',
  user: 'User',
  underwriter: 'Underwriter',
  analyst: 'Analyst',
  appraiser: 'Appraiser',
};

export const STATUS_LABELS: Record<ProfileStatus, string> = {
  pending: 'Pending',
  active: 'Active',
  disabled: 'Disabled',
};

export const FLAG_LABELS: Record<PermissionFlag, string> = {
  dashboard: 'Dashboard',
  uwPro: 'UW Pro',
  aiCashFlow: 'BFS CF PRO',
  users: 'Users',
  content: 'Content',
  analytics: 'Analytics',
  billing: 'Billing',
  support: 'Support',
};

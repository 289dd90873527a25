import type { ProfileStatus, Role } from '@/shared/contract';

export const DEMO_TENANT_ID = 'de300000-0000-4000-8000-000000000000';

export interface DemoAccount {
  objectId: string;
  email: string;
  name: string;
  role: Role;
  status: ProfileStatus;
  lendingLimitCents: number;
  /** What the sign-in page says about it. */
  about: string;
}

function account(
  number: number,
  mailbox: string,
  name: string,
  role: Role,
  about: string,
  limitDollars = 0,
): DemoAccount {
  return {
    objectId: `de300000-0000-4000-8000-00000000000${number}`,
    email: `${mailbox}@demo.example`,
    name,
    role,
    status: mailbox === 'pending' ? 'pending' : 'active',
    lendingLimitCents: limitDollars * 100,
    about,
  };
}

export const DEMO_ACCOUNTS = {
  admin: account(1, 'admin', 'Demo Admin', 'admin', 'People, policy, templates and the audit', 2_500_000),
  underwriter: account(
    2,
    'underwriter',
    'Demo Underwriter',
    'underwriter',
    'UW Pro, with a $750,000 lending limit',
    750_000,
  ),
  senior: account(
    3,
    'senior',
    'Demo Senior Underwriter',
    'underwriter',
    'UW Pro, with a $2,500,000 lending limit',
    2_500_000,
  ),
  analyst: account(4, 'analyst', 'Demo Analyst', 'analyst', 'BFS CF PRO: income from bank statements'),
  appraiser: account(5, 'appraiser', 'Demo Appraiser', 'appraiser', 'Appraisal criticality'),
  user: account(6, 'user', 'Demo User', 'user', 'The dashboard only'),
  pending: account(7, 'pending', 'Demo Newcomer', 'user', 'Waiting for an admin to approve'),
};

export type DemoAccountName = keyof typeof DEMO_ACCOUNTS;

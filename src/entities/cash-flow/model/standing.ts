import type { AccountSummary } from './cash-flow';

export const CHECK_LABELS = {
  reconciled: 'Reconciled',
  mismatch: 'Doesn’t add up',
  unverifiable: 'No balances to check',
};

/** An account's check, in words. */
export const accountStanding = ({ check, acceptance, unprovedStatementIds }: AccountSummary): string =>
  acceptance && unprovedStatementIds.length === 0 ? `${CHECK_LABELS[check]}, accepted` : CHECK_LABELS[check];

export const AUDIT_EVENTS = [
  'sign_in',
  'sign_out',
  'access_change',
  'sin_reveal',
  'policy_change',
  'template_change',
  'settings_change',
  'operation',
] as const;
export type AuditEvent = (typeof AUDIT_EVENTS)[number];

export const AUDIT_OUTCOMES = ['success', 'failure'] as const;
export type AuditOutcome = (typeof AUDIT_OUTCOMES)[number];

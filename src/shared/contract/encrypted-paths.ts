export const ENCRYPTED_HEADER = 'X-E2E-Encrypted';
export const SESSION_ID_HEADER = 'X-Session-Id';
export const FAILED_TO_DECRYPT = 'Failed to decrypt request';

/** `fields` hides the sensitive names and leaves the rest readable; `whole` hides everything. */
export type Treatment = 'fields' | 'whole';

/** The first match wins. */
const ENCRYPTED_PATHS: readonly (readonly [RegExp, Treatment])[] = [
  [/^\/api\/borrower-data\/(submit-borrower-form|deals(\/[^/]+)?)\/?$/, 'fields'],
  [/^\/api\/borrower-data\/(borrowers|incomes)(\/[^/]+)?\/?$/, 'fields'],
  [/^\/api\/(cashflow|auth\/signup)(\/|$)/, 'fields'],
  [/^\/api\/(borrower-data|ai-cash-flow|manual-cash-flow|businesses|appraisals|documents)(\/|$)/, 'whole'],
];

/** How the bodies of a call, and of its answer, are encrypted. `path` has no query. */
export function treatmentOf(path: string): Treatment | undefined {
  return ENCRYPTED_PATHS.find(([pattern]) => pattern.test(path))?.[1];
}

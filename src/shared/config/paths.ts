/** Every route of the browser app. */
export const paths = {
  root: '/',
  login: '/login',
  pendingApproval: '/pending-approval',
  dashboard: '/dashboard',
  uwPro: '/test1',
  uwNotes: '/uw-notes',
  exceptionWriting: '/exception-writing',
  businessNotes: '/business-notes',
  downloads: '/downloads',
  aiCashFlow: '/ai-cash-flow',
  businessSelector: '/business-selector',
  appraisalCriticality: '/appraisal-criticality',
  templateManager: '/template-manager',
  admin: '/admin',
  adminRoles: '/admin/roles',
  adminAudit: '/admin/audit',
  adminPolicy: '/admin/policy',
  placeholder1: '/placeholder1',
  placeholder2: '/placeholder2',
} as const;

export type AppPath = (typeof paths)[keyof typeof paths];

export type Query = Record<string, string | number | boolean | null | undefined>;

/** Adds a query to a path, leaving out empty values: `withQuery(paths.uwPro, { deal: id })`. */
export function withQuery(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value != null && value !== '') search.set(name, String(value));
  }
  return search.size === 0 ? path : `${path}${path.includes('?') ? '&' : '?'}${search}`;
}

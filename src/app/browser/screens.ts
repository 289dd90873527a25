import { useMatches } from 'react-router-dom';
import { paths, type AppPath } from '@/shared/config';

export interface Screen {
  path: AppPath;
  /** The folder in src/pages whose index.ts exports `Page`. */
  slice: string;
  title: string;
  /** `standard` and `concept` have the sidebar, and `concept` is always dark. */
  layout: 'bare' | 'standard' | 'concept';
}

export const SCREENS: readonly Screen[] = [
  { path: paths.login, slice: 'login', title: 'Sign in', layout: 'bare' },
  { path: paths.pendingApproval, slice: 'pending-approval', title: 'Pending approval', layout: 'bare' },
  { path: paths.dashboard, slice: 'dashboard', title: 'Dashboard', layout: 'standard' },
  { path: paths.uwPro, slice: 'uw-pro', title: 'UW Pro', layout: 'concept' },
  { path: paths.uwNotes, slice: 'uw-notes', title: 'UW Notes', layout: 'concept' },
  { path: paths.exceptionWriting, slice: 'exception-writing', title: 'Exception Writing', layout: 'concept' },
  { path: paths.businessNotes, slice: 'business-notes', title: 'Business Notes', layout: 'concept' },
  { path: paths.downloads, slice: 'downloads', title: 'Downloads', layout: 'concept' },
  { path: paths.aiCashFlow, slice: 'ai-cash-flow', title: 'BFS CF PRO', layout: 'concept' },
  { path: paths.businessSelector, slice: 'business-selector', title: 'Business Selector', layout: 'concept' },
  {
    path: paths.appraisalCriticality,
    slice: 'appraisal-criticality',
    title: 'Appraisal Criticality',
    layout: 'standard',
  },
  { path: paths.templateManager, slice: 'template-manager', title: 'Template Manager', layout: 'standard' },
  { path: paths.admin, slice: 'admin', title: 'Admin Panel', layout: 'standard' },
  { path: paths.adminRoles, slice: 'admin-roles', title: 'Roles management', layout: 'standard' },
  { path: paths.adminAudit, slice: 'admin-audit', title: 'Login audit reports', layout: 'standard' },
  { path: paths.adminPolicy, slice: 'admin-policy', title: 'Lending policy', layout: 'standard' },
  { path: paths.placeholder1, slice: 'placeholder', title: 'Placeholder 1', layout: 'standard' },
  { path: paths.placeholder2, slice: 'placeholder', title: 'Placeholder 2', layout: 'standard' },
];

/** Nothing on a route that only redirects. */
export const useScreen = (): Screen | undefined => useMatches().at(-1)?.handle as Screen | undefined;

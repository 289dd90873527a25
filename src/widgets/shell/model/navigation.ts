import { hasRoleMapping, isAdmin, redirectFor } from '@/entities/session';
import { paths, withQuery, type AppPath } from '@/shared/config';
import type { PermissionFlags, Profile } from '@/shared/contract';

const TAB_TARGETS = {
  dashboard: paths.root,
  borrowerForm: paths.uwPro,
  test1: paths.uwPro,
  uwNotes: paths.uwNotes,
  exceptionWriting: paths.exceptionWriting,
  businessNotes: paths.businessNotes,
  downloads: paths.downloads,
  aiCashFlow: paths.aiCashFlow,
  cashFlowAnalysis: paths.businessSelector,
  appraisalCriticality: paths.appraisalCriticality,
  admin: paths.admin,
  templateManager: paths.templateManager,
} as const;

export type Tab = Exclude<keyof typeof TAB_TARGETS, 'borrowerForm'>;

interface Item {
  tab: Tab;
  label: string;
  /** Decides for the pages that no role mapping covers. */
  flag?: 'uwPro' | 'aiCashFlow';
  /** The tool that this page belongs to. */
  under?: Tab;
}

const SECTIONS: readonly { title: string; isAdminOnly?: boolean; items: readonly Item[] }[] = [
  { title: 'Overview', items: [{ tab: 'dashboard', label: 'Dashboard' }] },
  {
    title: 'Tools',
    items: [
      { tab: 'test1', label: 'UW Pro' },
      { tab: 'uwNotes', label: 'UW Notes', flag: 'uwPro', under: 'test1' },
      { tab: 'exceptionWriting', label: 'Exception Writing', flag: 'uwPro', under: 'test1' },
      { tab: 'businessNotes', label: 'Business Notes', flag: 'uwPro', under: 'test1' },
      { tab: 'downloads', label: 'Downloads', flag: 'uwPro', under: 'test1' },
      { tab: 'aiCashFlow', label: 'BFS CF PRO' },
      { tab: 'cashFlowAnalysis', label: 'Business Selector', flag: 'aiCashFlow', under: 'aiCashFlow' },
      { tab: 'appraisalCriticality', label: 'Appraisal Criticality' },
    ],
  },
  {
    title: 'Admin',
    isAdminOnly: true,
    items: [
      { tab: 'admin', label: 'Admin Panel' },
      { tab: 'templateManager', label: 'Template Manager' },
    ],
  },
];

export interface NavigationLink extends Pick<Item, 'tab' | 'label'> {
  to: string;
  isCurrent: boolean;
  isNested: boolean;
}

interface Viewer {
  profile: Profile;
  permissions: PermissionFlags;
  pathname: string;
  search: string;
}

const pageOf = (tab: Tab): AppPath => (tab === 'dashboard' ? paths.dashboard : TAB_TARGETS[tab]);

/** The sidebar's sections as one person sees them from one page. A tool's own pages unfold while it is open. */
export function navigationFor(viewer: Viewer): { title: string; links: NavigationLink[] }[] {
  const { profile, permissions, pathname, search } = viewer;
  const isCurrent = (tab: Tab): boolean => `${pathname}/`.startsWith(`${pageOf(tab)}/`);
  const current = SECTIONS.flatMap(({ items }) => items).find(({ tab }) => isCurrent(tab));
  const openTool = current?.under ?? current?.tab;
  const deal = new URLSearchParams(search).get('deal');

  const mayOpen = ({ tab, flag }: Pick<Item, 'tab' | 'flag'>): boolean =>
    hasRoleMapping(pageOf(tab)) ? !redirectFor(pageOf(tab), profile) : flag !== undefined && permissions[flag];
  const isNested = ({ under }: Item): boolean => under !== undefined && mayOpen({ tab: under });
  const linkTo = (item: Item): NavigationLink => ({
    tab: item.tab,
    label: item.label,
    // The pages of a deal keep to the deal that is open.
    to: withQuery(TAB_TARGETS[item.tab], item.under === 'test1' ? { deal } : {}),
    isCurrent: item === current,
    isNested: isNested(item),
  });

  return SECTIONS.filter(({ isAdminOnly }) => !isAdminOnly || isAdmin(profile))
    .map(({ title, items }) => ({
      title,
      links: items.filter((item) => mayOpen(item) && (!isNested(item) || item.under === openTool)).map(linkTo),
    }))
    .filter(({ links }) => links.length > 0);
}

import { paths, withQuery } from '@/shared/config';

export const editorPath = (templateId: string): string => withQuery(paths.templateManager, { template: templateId });

export const LETTERHEAD_PATH = withQuery(paths.templateManager, { tab: 'letterhead' });

import { paths, withQuery } from '@/shared/config';

export const reviewPath = (id: string): string => withQuery(paths.appraisalCriticality, { review: id });

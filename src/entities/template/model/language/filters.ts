import { ARITHMETIC_FILTERS } from './arithmetic-filters';
import type { TemplateFilter } from './filter';
import { FORMAT_FILTERS } from './format-filters';
import { LIST_FILTERS } from './list-filters';

/** Every filter there is. Liquid's own are left out: they turn a missing value into a blank or a zero. */
export const FILTERS: ReadonlyMap<string, TemplateFilter> = new Map(
  Object.entries({ ...FORMAT_FILTERS, ...ARITHMETIC_FILTERS, ...LIST_FILTERS }),
);

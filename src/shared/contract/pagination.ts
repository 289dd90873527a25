import { z } from 'zod';

/** Pages count from 1. */
export const pageQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number().int().min(1).max(100).default(25),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export const paginationSchema = z.object({
  page: z.int(),
  pageSize: z.int(),
  total: z.int(),
  /** Counting stopped at `total`, and there are more. */
  isTotalCapped: z.boolean().optional(),
});
export type Pagination = z.infer<typeof paginationSchema>;

export interface Paged<Item> {
  data: Item[];
  pagination: Pagination;
}

export function pagedSchema<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ data: z.ZodArray<Item>; pagination: typeof paginationSchema }> {
  return z.object({ data: z.array(item), pagination: paginationSchema });
}

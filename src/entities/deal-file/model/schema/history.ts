import { z } from 'zod';
import { stampSchema } from './stamp';

/** Both values are ready to show. Null is a field that was, or now is, empty. */
const changeSchema = z.object({ label: z.string(), from: z.string().nullable(), to: z.string().nullable() });
export type Change = z.infer<typeof changeSchema>;

const happeningSchema = z.object({
  kind: z.enum(['edit', 'status', 'assignment', 'exception', 'condition', 'notes', 'attachment', 'document']),
  summary: z.string(),
  detail: z.string().optional(),
  changes: z.array(changeSchema).optional(),
});
export type Happening = z.infer<typeof happeningSchema>;

export const historyEntrySchema = happeningSchema.extend({ ...stampSchema.shape, id: z.string(), version: z.int() });
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

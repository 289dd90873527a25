import { z } from 'zod';
import { categorySchema } from './category';

const isSafeAddress = (address: string): boolean => {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, username, password } = new URL(address);
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  return !username && !password && (protocol === 'https:' || (protocol === 'http:' && isLocal));
};

/** As an admin sees it: the key is never given back. */
export const languageModelSchema = z.object({
  provider: z.enum(['openai', 'azure']),
  url: z
    .string()
    .trim()
    .max(500)
    .refine(
      isSafeAddress,
      'Enter the whole https address of its chat completions. Plain http is only for this machine.',
    ),
  model: z.string().trim().max(200),
  timeoutSeconds: z.int('Enter whole seconds.').min(1, 'Enter 1 to 50 seconds.').max(50, 'Enter 1 to 50 seconds.'),
});
export type LanguageModel = z.infer<typeof languageModelSchema>;

/** Without `apiKey`, the saved key is kept, as long as the address is the same. */
export const languageModelUpdateSchema = languageModelSchema.extend({
  apiKey: z
    .string()
    .trim()
    .max(500)
    .regex(/^[!-~]*$/, 'A key has no spaces or accents.')
    .optional(),
});
export type LanguageModelUpdate = z.infer<typeof languageModelUpdateSchema>;

/** Suggestions only: nothing changes until an analyst takes one. */
export const secondOpinionSchema = z.object({
  suggestions: z.array(
    z.object({
      rowId: z.string(),
      description: z.string(),
      from: categorySchema,
      category: categorySchema,
      reason: z.string(),
    }),
  ),
  askedCount: z.int(),
  narrative: z.string().nullable(),
  /** What went wrong, for the analyst. */
  problem: z.string().nullable(),
});
export type SecondOpinion = z.infer<typeof secondOpinionSchema>;

import { z } from 'zod';

export const keyExchangeSchema = z.object({
  /** Base64 of the 65-byte uncompressed P-256 point. */
  publicKey: z.base64().length(88),
  exchangeId: z.guid(),
  userId: z.string(),
  /** The server always makes its own id, so one that is no UUID is only discarded. */
  suggestedSessionId: z.string().nullish(),
});
export type KeyExchange = z.infer<typeof keyExchangeSchema>;

export const keyExchangeAnswerSchema = z.object({ sessionId: z.uuid(), serverPublicKey: z.base64() });
export type KeyExchangeAnswer = z.infer<typeof keyExchangeAnswerSchema>;

/** `expiresIn` is in seconds. */
export const encryptionStatusSchema = z.object({ valid: z.boolean(), expiresIn: z.number().optional() });
export type EncryptionStatus = z.infer<typeof encryptionStatusSchema>;

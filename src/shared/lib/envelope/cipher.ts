import { utf8, type Bytes } from './bytes';

export const IV_BYTES = 12;
export const TAG_BYTES = 16;

const parameters = (iv: Bytes, associatedData: string): AesGcmParams => ({
  name: 'AES-GCM',
  iv,
  additionalData: utf8(associatedData),
  tagLength: TAG_BYTES * 8,
});

export const importAesKey = (secret: Bytes): Promise<CryptoKey> =>
  crypto.subtle.importKey('raw', secret, 'AES-GCM', false, ['encrypt', 'decrypt']);

/** AES-GCM with a fresh IV. `data` is the ciphertext, then the tag. */
export async function encryptBytes(
  key: CryptoKey,
  plain: Bytes,
  associatedData: string,
): Promise<{ iv: Bytes; data: Bytes }> {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  return { iv, data: new Uint8Array(await crypto.subtle.encrypt(parameters(iv, associatedData), key, plain)) };
}

export async function decryptBytes(
  key: CryptoKey,
  { iv, data }: { iv: Bytes; data: Bytes },
  associatedData: string,
): Promise<Bytes> {
  if (iv.length !== IV_BYTES) throw new Error('The IV has the wrong length.');
  return new Uint8Array(await crypto.subtle.decrypt(parameters(iv, associatedData), key, data));
}

import { importChannelKeys, type ChannelKeys, type ChannelSecrets } from '@/shared/lib/envelope';
import type { Vault } from '../sealing/vault';
import { encryptionSessions } from './tables';

const KEY_BYTES = 32;
const MOST_REMEMBERED = 2000;

export const sealSecrets = (vault: Vault, id: string, { request, response }: ChannelSecrets): Buffer =>
  vault.sealBytes(encryptionSessions.secrets, id, Buffer.concat([request, response]));

/** Saves importing a session's keys on each call. It grants nothing: the row must still be found each time. */
export function createKeyOpener(vault: Vault): (channel: { id: string; secrets: Buffer }) => Promise<ChannelKeys> {
  const remembered = new Map<string, ChannelKeys>();
  return async ({ id, secrets }) => {
    const known = remembered.get(id);
    if (known) return known;
    const both = vault.openBytes(encryptionSessions.secrets, id, secrets);
    const keys = await importChannelKeys({ request: both.subarray(0, KEY_BYTES), response: both.subarray(KEY_BYTES) });
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(id, keys);
    return keys;
  };
}

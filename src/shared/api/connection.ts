import type { ChannelKeys } from '../lib/envelope';
import { ApiError } from './api-error';

export interface EncryptionSession {
  id: string;
  keys: ChannelKeys;
}

/** Why the server turned down an encrypted call. `forbidden` is about access, so the key is not in doubt. */
export type RecoveryCause = 'undecryptable' | 'unauthorized' | 'forbidden';

/** What the client needs from encryption. It seals, opens and replays; the channel owns keys and counts recoveries. */
export interface SecureChannel {
  /** Waits for an exchange that is under way, and rejects when there is no key to wait for. */
  ready(): Promise<EncryptionSession>;
  /** Resolves to the session in which to replay a call that failed in `failed`. */
  recover(cause: RecoveryCause, failed: EncryptionSession): Promise<EncryptionSession>;
  /** The server took a call, so the key is good. */
  confirm(): void;
  /** The replay was refused too. */
  abandon(): void;
}

interface Connection {
  secureChannel: SecureChannel;
  /** A 401 that nothing here could mend. */
  onUnauthorized(call: 'plain' | 'encrypted'): void;
}

export const NO_ENCRYPTION_KEY = 'No encryption key available...';

let connection: Connection | undefined;

/** The app calls this once, before any call is made. */
export function connectApi(next: Connection): void {
  connection = next;
}

export function secureChannel(): SecureChannel {
  if (!connection) throw new ApiError(NO_ENCRYPTION_KEY);
  return connection.secureChannel;
}

export const reportUnauthorized: Connection['onUnauthorized'] = (call) => connection?.onUnauthorized(call);

import { fromBase64, toBase64, utf8, type Bytes } from './bytes';
import { importAesKey } from './cipher';

const CURVE = { name: 'ECDH', namedCurve: 'P-256' };

/** One key for each direction, so that an answer can't be replayed as a request. */
export type ChannelSecrets = Record<'request' | 'response', Bytes>;
export type ChannelKeys = Record<'request' | 'response', CryptoKey>;

/** `publicKey` is ready for the wire: base64 of the uncompressed point. */
export async function createKeyPair(): Promise<{ privateKey: CryptoKey; publicKey: string }> {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(CURVE, false, ['deriveBits']);
  return { privateKey, publicKey: toBase64(new Uint8Array(await crypto.subtle.exportKey('raw', publicKey))) };
}

/** ECDH, then HKDF-SHA-256. The secrets are raw so that each side can seal or wrap them for keeping. */
export async function deriveChannelSecrets(
  privateKey: CryptoKey,
  peerPublicKey: string,
  exchangeId: string,
): Promise<ChannelSecrets> {
  const peer = await crypto.subtle.importKey('raw', fromBase64(peerPublicKey), CURVE, false, []);
  const shared = await crypto.subtle.deriveBits({ name: 'ECDH', public: peer }, privateKey, 256);
  const material = await crypto.subtle.importKey('raw', shared, 'HKDF', false, ['deriveBits']);
  const derive = async (direction: string): Promise<Bytes> => {
    const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: utf8(exchangeId), info: utf8(`uw-suite 1.0 ${direction}`) };
    return new Uint8Array(await crypto.subtle.deriveBits(hkdf, material, 256));
  };
  return { request: await derive('request'), response: await derive('response') };
}

export async function importChannelKeys({ request, response }: ChannelSecrets): Promise<ChannelKeys> {
  return { request: await importAesKey(request), response: await importAesKey(response) };
}

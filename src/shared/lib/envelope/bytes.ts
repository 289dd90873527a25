export type Bytes = Uint8Array<ArrayBuffer>;

/** Small enough to pass as a function's arguments. */
const SLICE = 0x2000;

export const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += SLICE) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + SLICE));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export type OcrAsset = 'onnxWasm' | 'detector' | 'recogniser' | 'alphabet' | 'tesseractWasm' | 'en' | 'fr';

/** Fetches a model or a WebAssembly module from wherever the host keeps it. */
export type LoadAsset = (asset: OcrAsset) => Promise<Uint8Array<ArrayBuffer>>;

/** Loads on the first call, and gives the same result thereafter. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => (loading ??= load());
}

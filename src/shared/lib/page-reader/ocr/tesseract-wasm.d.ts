// The package ships types, but leaves them out of its `exports`. This is the part that we use.
declare module 'tesseract-wasm' {
  export interface OCREngine {
    loadModel(model: Uint8Array | ArrayBuffer): void;
    loadImage(image: ImageData): void;
    setVariable(name: string, value: string): void;
    getTextBoxes(unit: 'word'): { text: string; confidence: number; rect: { left: number; right: number } }[];
  }

  export function createOCREngine(options: { wasmBinary: Uint8Array }): Promise<OCREngine>;
}

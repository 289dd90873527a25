import type { Functions } from '@embedpdf/pdfium';

/** PDFium's C functions. They are called directly: the package's wrappers cost more than reading a character does. */
type PdfiumCalls = Record<keyof Functions | 'malloc' | 'free', (...values: number[]) => number>;

const SCRATCH_BYTES = 2048;

interface Answers {
  floats: Float32Array;
  doubles: Float64Array;
  integers: Uint32Array;
}

const viewsOf = ({ buffer }: WebAssembly.Memory, address: number): Answers => ({
  floats: new Float32Array(buffer, address, 8),
  doubles: new Float64Array(buffer, address, 8),
  integers: new Uint32Array(buffer, address, 8),
});

/** PDFium with the few ways of passing values through its memory that we need. */
export class Pdfium {
  readonly call: PdfiumCalls;
  /** Where calls write their answers. Each answer is read before the next call. */
  readonly scratch: number;
  readonly #memory: WebAssembly.Memory;
  #views: Answers;

  private constructor(exports: PdfiumCalls & { memory: WebAssembly.Memory }) {
    this.call = exports;
    this.#memory = exports.memory;
    this.scratch = exports.malloc(SCRATCH_BYTES);
    this.#views = viewsOf(exports.memory, this.scratch);
    exports.PDFiumExt_Init();
  }

  static async start(loadWasm: () => Promise<Uint8Array>): Promise<Pdfium> {
    const [{ init }, wasmBinary] = await Promise.all([import('@embedpdf/pdfium'), loadWasm()]);
    const silent = (): void => undefined;
    const { pdfium } = await init({ wasmBinary, print: silent, printErr: silent });
    return new Pdfium(pdfium.wasmExports as unknown as PdfiumCalls & { memory: WebAssembly.Memory });
  }

  /** Growing the memory empties every earlier view of it. */
  get #answers(): Answers {
    if (this.#views.floats.length === 0) this.#views = viewsOf(this.#memory, this.scratch);
    return this.#views;
  }

  float(index: number): number {
    return this.#answers.floats[index] ?? 0;
  }

  double(index: number): number {
    return this.#answers.doubles[index] ?? 0;
  }

  integer(index: number): number {
    return this.#answers.integers[index] ?? 0;
  }

  bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, address, length);
  }

  /** Copies bytes in, with a closing zero. The caller frees them. */
  store(bytes: Uint8Array): number {
    const address = this.call.malloc(bytes.length + 1);
    const stored = this.bytesAt(address, bytes.length + 1);
    stored.set(bytes);
    stored[bytes.length] = 0;
    return address;
  }

  withText<Result>(text: string, work: (address: number) => Result): Result {
    const address = this.store(new TextEncoder().encode(text));
    try {
      return work(address);
    } finally {
      this.call.free(address);
    }
  }

  /** `write` fills a buffer and returns the length that it needs. Text too long for the buffer is taken as none. */
  text(encoding: 'utf-8' | 'utf-16le', write: (address: number, capacity: number) => number): string {
    const length = write(this.scratch, SCRATCH_BYTES);
    if (length > SCRATCH_BYTES) return '';
    return new TextDecoder(encoding).decode(this.bytesAt(this.scratch, length)).replaceAll('\0', '');
  }
}

import type { LoadAsset } from './assets';
import type { OcrEngine } from './ocr-engine';
import { createPaddle } from './paddle';
import { readScan } from './read-scan';
import { rereadBoxes } from './reread';
import { createTesseract } from './tesseract';

/** The body of an OCR worker. Each model is loaded when it is first used. */
export function createOcrEngine(loadAsset: LoadAsset): OcrEngine {
  const models = { ...createPaddle(loadAsset), readLine: createTesseract(loadAsset) };
  return {
    readPage: (image, language) => readScan(image, models, language),
    reread: (image, placement, boxes, language) => rereadBoxes(image, placement, boxes, models, language),
  };
}

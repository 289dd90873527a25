import type { GreyImage, Projection } from '../page';

/** A new image whose point (x, y) is the source's at `toSource(x, y)`, interpolated. Beyond its edges the source repeats. */
export function warp(source: GreyImage, toSource: Projection, width: number, height: number): GreyImage {
  const [a, b, c, d, e, f, g, h, i] = toSource;
  const { pixels: from, width: stride } = source;
  const [lastX, lastY] = [source.width - 1.001, source.height - 1.001];
  const pixels = new Uint8Array(width * height);
  for (let row = 0, at = 0; row < height; row++) {
    const v = row + 0.5;
    for (let u = 0.5; u < width; u++, at++) {
      const scale = 1 / (g * u + h * v + i);
      const x = Math.max(0, Math.min(lastX, (a * u + b * v + c) * scale - 0.5));
      const y = Math.max(0, Math.min(lastY, (d * u + e * v + f) * scale - 0.5));
      const left = x | 0;
      const top = y | 0;
      const corner = top * stride + left;
      const across = x - left;
      const upper = (from[corner] ?? 255) * (1 - across) + (from[corner + 1] ?? 255) * across;
      const lower = (from[corner + stride] ?? 255) * (1 - across) + (from[corner + stride + 1] ?? 255) * across;
      pixels[at] = upper + (lower - upper) * (y - top) + 0.5;
    }
  }
  return { width, height, pixels };
}

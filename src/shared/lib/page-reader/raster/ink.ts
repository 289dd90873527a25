import type { GreyImage } from '../page';

const EDGE_CONTRAST = 40;
/** Of all pixels. A page with one short line of type has more; dust has fewer. */
const LEAST_EDGE_SHARE = 1e-4;

/** Whether anything is printed, told without loading OCR for the empty back of a sheet. */
export function hasInk({ pixels }: GreyImage): boolean {
  const enough = LEAST_EDGE_SHARE * pixels.length;
  let edges = 0;
  for (let at = 3; at < pixels.length && edges <= enough; at++) {
    if (Math.abs((pixels[at] ?? 0) - (pixels[at - 3] ?? 0)) > EDGE_CONTRAST) edges++;
  }
  return edges > enough;
}

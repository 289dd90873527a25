import type { GreyImage } from '../page';

const EDGE_CONTRAST = 36;
/** Far enough apart to find an edge that is out of focus. */
const EDGE_PIXELS = 6;

/** The share of a page that is the edge of something: about 0.0005 for one line of type, and 0.05 for a full page. */
export function inkShareOf({ pixels }: GreyImage): number {
  let edges = 0;
  for (let at = EDGE_PIXELS; at < pixels.length; at += 2) {
    if (Math.abs((pixels[at] ?? 0) - (pixels[at - EDGE_PIXELS] ?? 0)) > EDGE_CONTRAST) edges += 2;
  }
  return edges / pixels.length;
}

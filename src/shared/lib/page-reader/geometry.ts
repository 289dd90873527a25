import type { Box, Page, Projection, SourceBox } from './page';

export type Point = readonly [x: number, y: number];

export function project([a, b, c, d, e, f, g, h, i]: Projection, [x, y]: Point): Point {
  const depth = g * x + h * y + i;
  return [(a * x + b * y + c) / depth, (d * x + e * y + f) / depth];
}

/** The smallest box around some boxes, such as a row's words. */
export function enclose(boxes: readonly Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

export const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const boxAround = (points: readonly Point[]): Box =>
  enclose(points.map(([x, y]) => ({ left: x, top: y, right: x, bottom: y })));

export const projectBox = (projection: Projection, box: Box): Box =>
  boxAround(cornersOf(box).map((corner) => project(projection, corner)));

const fraction = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 1e4) / 1e4;

/** Where a box of the upright page lies on the page as it was sent: skewed, sideways or photographed at an angle. */
export function toSourceBox(page: Pick<Page, 'toSource'>, box: Box): SourceBox {
  const { left, top, right, bottom } = projectBox(page.toSource, box);
  const [x, y] = [fraction(left), fraction(top)];
  return { x, y, width: fraction(fraction(right) - x), height: fraction(fraction(bottom) - y) };
}

/** The projection that applies `inner` and then `outer`. */
export function compose(outer: Projection, inner: Projection): Projection {
  const [a, b, c, d, e, f, g, h, i] = outer;
  const [j, k, l, m, n, o, p, q, r] = inner;
  // prettier-ignore
  return [
    a * j + b * m + c * p, a * k + b * n + c * q, a * l + b * o + c * r,
    d * j + e * m + f * p, d * k + e * n + f * q, d * l + e * o + f * r,
    g * j + h * m + i * p, g * k + h * n + i * q, g * l + h * o + i * r,
  ];
}

export function invert([a, b, c, d, e, f, g, h, i]: Projection): Projection {
  const k = 1 / (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g));
  // prettier-ignore
  return [
    k * (e * i - f * h), k * (c * h - b * i), k * (b * f - c * e),
    k * (f * g - d * i), k * (a * i - c * g), k * (c * d - a * f),
    k * (d * h - e * g), k * (b * g - a * h), k * (a * e - b * d),
  ];
}

export const scaling = (x: number, y = x): Projection => [x, 0, 0, 0, y, 0, 0, 0, 1];

export const shifting = (x: number, y: number): Projection => [1, 0, x, 0, 1, y, 0, 0, 1];

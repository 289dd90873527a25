import type { Place } from './statement';

/** `page 2`, `line 14`, or `line 14 of Sheet1`. */
export function describePlace(place: Place): string {
  if (place.kind === 'added') return 'a row that was typed in';
  if (place.kind === 'page') return `page ${place.page}`;
  return place.sheet ? `line ${place.line} of ${place.sheet}` : `line ${place.line}`;
}

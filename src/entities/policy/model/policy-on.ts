import type { CalendarDate } from '@/shared/lib/calendar-date';
import type { Policy } from './policy';

/**
 * The version in force on a day: the one that took effect last, and of two that took effect together, the newer.
 * A day before them all gets the first.
 */
export function policyOn(versions: readonly Policy[], date: CalendarDate): Policy {
  const inOrder = versions.toSorted((a, b) => a.effectiveFrom.localeCompare(b.effectiveFrom) || a.version - b.version);
  const inForce = inOrder.findLast(({ effectiveFrom }) => effectiveFrom <= date) ?? inOrder[0];
  if (!inForce) throw new Error('There is no policy to apply.');
  return { ...inForce, asOf: date };
}

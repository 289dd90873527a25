/** An ISO instant as `Mar 2, 2026, 3:04 p.m.`, in `timeZone` or else this computer's own. */
export function formatInstant(instant: string, timeZone?: string): string {
  return new Date(instant).toLocaleString('en-CA', { dateStyle: 'medium', timeStyle: 'short', timeZone });
}

import { searchable } from '@/shared/lib/text';
import { ROLE_LABELS, STATUS_LABELS } from './labels';
import type { StaffMember } from './person';

/** Those who match every word typed, whatever its case or accents. */
export function searchStaff(staff: readonly StaffMember[], search: string): StaffMember[] {
  const words = searchable(search).split(/\s+/);
  return staff.filter(({ name, email, role, status }) => {
    const text = searchable(`${name} ${email} ${ROLE_LABELS[role]} ${STATUS_LABELS[status]}`);
    return words.every((word) => text.includes(word));
  });
}

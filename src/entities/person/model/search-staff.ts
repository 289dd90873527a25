import { ROLE_LABELS, STATUS_LABELS } from './labels';
import type { StaffMember } from './person';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Those who match every word typed, whatever its case or accents. */
export function searchStaff(staff: readonly StaffMember[], search: string): StaffMember[] {
  const words = plain(search).split(/\s+/);
  return staff.filter(({ name, email, role, status }) => {
    const text = plain(`${name} ${email} ${ROLE_LABELS[role]} ${STATUS_LABELS[status]}`);
    return words.every((word) => text.includes(word));
  });
}

import { PERMISSION_FLAGS, type Profile, type User } from '@/shared/contract';
import type { people } from './tables';

export type Person = typeof people.$inferSelect;

export function toUser({ id, email, name, role, flags }: Person): User {
  return { id, email, name, role, permissions: role === 'admin' ? ['admin', ...PERMISSION_FLAGS] : flags };
}

export const toProfile = (person: Person): Profile => ({
  ...toUser(person),
  status: person.status,
  lendingLimitCents: person.lendingLimitCents,
});

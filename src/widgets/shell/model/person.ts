import { isAdmin } from '@/entities/session';
import type { Profile } from '@/shared/contract';

/** How the sidebar shows someone. Microsoft doesn't promise an address, so `email` may have no `@`. */
export function personOf(
  profile: Pick<Profile, 'email' | 'role' | 'permissions'>,
): Record<'name' | 'initials' | 'roleLabel', string> {
  const [name = ''] = profile.email.split('@');
  const [first = [], ...rest] = (name.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => [...word]);
  const initials = `${first[0] ?? '?'}${rest.at(-1)?.[0] ?? first[1] ?? ''}`.toUpperCase();
  return { name, initials, roleLabel: isAdmin(profile) ? 'Administrator' : 'Underwriter' };
}

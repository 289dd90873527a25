import { set, type FieldValues, type Resolver } from 'react-hook-form';
import { policySchema, type Policy } from '@/entities/policy';
import type { Problem } from '@/shared/ui';
import { allFields, type GroupName } from './policy-groups';

const check = (draft: FieldValues): ReturnType<typeof policySchema.safeParse> =>
  policySchema.safeParse(JSON.parse(JSON.stringify(draft, (_, value: unknown) => value ?? undefined)));

/** A draft holds a blank field as null, where the policy leaves it out. */
export const policyResolver: Resolver<FieldValues, unknown, Policy> = (draft) => {
  const result = check(draft);
  if (result.success) return { values: result.data, errors: {} };
  const errors = {};
  for (const { path, message } of result.error.issues) set(errors, path.join('.'), { type: 'invalid', message });
  return { values: {}, errors };
};

export function problemsOf(draft: FieldValues): (Problem & { group?: GroupName })[] {
  const fields = allFields(draft);
  return (check(draft).error?.issues ?? []).map(({ path: steps, message }) => {
    const path = steps.join('.');
    const own = fields.find((field) => field.path === path);
    // A problem with a whole list belongs with its rows.
    const group = (own ?? fields.find((field) => field.path.startsWith(`${steps[0]?.toString()}.`)))?.group;
    return { field: path, group, message: own ? `${own.label}: ${message}` : message };
  });
}

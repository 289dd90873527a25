import { changeSchema, type Change } from '@/entities/cash-flow';

/** Throws what the server would say of the change, while its dialog is still open. */
export function checked(change: Change): Change {
  const { data, error } = changeSchema.safeParse(change);
  if (error) throw new Error(error.issues[0]?.message);
  return data;
}

import { dealSchema } from '@/entities/deal';
import type { Notation } from '@/shared/ui/figure-fields';

/** Any text reads: whether it is right is the schema's to say. */
export const TEXT: Notation<string> = { parse: (typed) => typed.trim(), show: String, help: '' };

const postalCodeSchema = dealSchema.shape.property.unwrap().shape.postalCode;

export const POSTAL_CODE: Notation<string> = {
  ...TEXT,
  parse: (typed) => postalCodeSchema.safeParse(typed).data ?? typed,
};

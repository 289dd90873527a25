import type { Deal } from '../schema/deal';

/** The kind of deal that this is, when it is a kind that can't be insured at any LTV. */
export function uninsurableKind({ program, purpose, property, loan }: Deal): string | undefined {
  if (program === 'alternative') return 'An alternative loan';
  if (purpose === 'refinance') return 'A refinance';
  if (property.occupancy !== 'owner_occupied') return 'A rental property';
  if (loan.position === 'second') return 'A second mortgage';
  return undefined;
}

import { expect, test } from 'vitest';
import { DEFAULT_POLICY, policyOn } from '@/entities/policy/@x/deal';
import published from '../../../../tests/fixtures/published-mortgages.json';
import { dealSchema, underwrite } from '../index.server';

test.each(published)('$name agrees with $source', ({ deal, expected }) => {
  const figures = underwrite(dealSchema.parse(deal), policyOn([DEFAULT_POLICY], deal.asOf));
  for (const [field, { value, within }] of Object.entries(expected)) {
    expect(figures[field], field).toBeTypeOf('number');
    expect(Math.abs(figures[field] - value), field).toBeLessThanOrEqual(within);
  }
});

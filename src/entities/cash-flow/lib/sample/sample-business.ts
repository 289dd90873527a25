import type { BusinessDetails } from '@/entities/business/@x/cash-flow';
import { cents } from '@/shared/lib/money';

/** An invented business, as are all the people and firms on its statements. */
export const SAMPLE_BUSINESS: BusinessDetails = {
  legalName: 'Fernhollow Landscaping Ltd.',
  operatingName: 'Fernhollow Landscaping',
  ownerNames: ['Robin Ashgrove'],
  structure: 'corporation',
  industry: 'trades',
  province: 'ON',
  startDate: '2017-04-01',
  ownershipPercent: 100,
  collectsSalesTax: true,
  declaredRevenueCents: cents(410_000_00),
  declaredIncomeCents: cents(235_000_00),
};

import { INDUSTRY_LABELS, PROVINCE_NAMES } from '@/entities/policy/@x/business';
import { formatDate } from '@/shared/lib/calendar-date';
import { formatDollars } from '@/shared/lib/money';
import { STRUCTURE_LABELS, type BusinessDetails } from './business';

const declared = (amount: number | null): string => (amount === null ? 'Not declared' : formatDollars(amount));

/** A business's details in words, by label. */
export const factsOf = (business: BusinessDetails): Record<string, string> => ({
  'Legal name': business.legalName,
  'Operating name': business.operatingName || 'None',
  Owners: business.ownerNames.join(', ') || 'Not recorded',
  Structure: STRUCTURE_LABELS[business.structure],
  Industry: INDUSTRY_LABELS[business.industry],
  Province: PROVINCE_NAMES[business.province],
  'In business since': business.startDate ? formatDate(business.startDate) : 'Not recorded',
  'Borrower’s share': `${business.ownershipPercent}%`,
  'Sales tax': business.collectsSalesTax ? 'Collected' : 'Not collected',
  'Declared revenue': declared(business.declaredRevenueCents),
  'Declared income': declared(business.declaredIncomeCents),
});

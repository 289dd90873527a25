import { borrowerName, maskSin, type Deal } from '@/entities/deal/@x/deal-file';

export const borrowerNamesOf = ({ borrowers }: Deal): string[] =>
  borrowers.filter(({ firstName, lastName }) => firstName || lastName).map((borrower) => borrowerName(borrower));

/** `12 Elm Street, Guelph, ON`. Empty until there is a street or a city. */
export const addressOf = ({ property: { address, city, province } }: Deal): string =>
  address || city ? [address, city, province].filter(Boolean).join(', ') : '';

export const withMaskedSins = (deal: Deal): Deal => ({
  ...deal,
  borrowers: deal.borrowers.map((borrower) => (borrower.sin ? { ...borrower, sin: maskSin(borrower.sin) } : borrower)),
});

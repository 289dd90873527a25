const compact = new Intl.NumberFormat('en-CA', {
  style: 'currency',
  currency: 'CAD',
  notation: 'compact',
  maximumSignificantDigits: 3,
});

/** `$12.4M` */
export const compactMoney = (cents: number): string => compact.format(cents / 100);

export const monthName = (month: string, style: 'short' | 'long'): string =>
  new Date(`${month}-01`).toLocaleDateString('en-US', { month: style, timeZone: 'UTC' });

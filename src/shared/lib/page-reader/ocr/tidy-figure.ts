/** Digits in groups of three and then of two, with whatever was read between the groups and around them. */
const AMOUNT =
  /^[.,:;'"`‘’“”]*([-+($]{0,3})(\d{1,3}(?:[.,:;]\d{3})*|\d+)([.,:;])(\d\d)(-|\)|\$|[O0]D|[CD]R)?[.,:;'"`‘’“”]*$/;

/**
 * Specks on a scan read as dots and quotes around an amount, and turn its commas and points into one another.
 * Only the punctuation is mended, never a digit or a sign.
 */
export function tidyFigure(text: string): string {
  const parts = AMOUNT.exec(text);
  if (!parts) return text;
  const [, before = '', whole = '', mark = '', cents = '', after = ''] = parts;
  const isContinental = mark === ',' && !whole.includes(',');
  const number = isContinental ? `${whole},${cents}` : `${whole.replace(/\D/g, ',')}.${cents}`;
  const isTimeOfDay = mark === ':' && /^([01]?\d|2[0-3]):[0-5]\d$/.test(text);
  return isTimeOfDay ? text : before + number + after.replace('0D', 'OD');
}

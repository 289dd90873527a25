import type { Language } from './invent-activity';

const MONTHS = {
  en: 'January February March April May June July August September October November December'.split(' '),
  fr: 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre'.split(' '),
};
const SHORT_FRENCH = 'janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.'.split(' ');
const CAPITAL_FRENCH = 'JAN FÉV MAR AVR MAI JUN JUL AOÛ SEP OCT NOV DÉC'.split(' ');

/** Patterns: `Month`, `Mon` and `MON` are the month's names; `DD` and `MM` keep a leading zero. */
export function printDate(date: string, pattern: string, language: Language): string {
  const [year = '', month = '', day = ''] = date.split('-');
  const name = MONTHS[language][Number(month) - 1]!;
  const parts: Record<string, string> = {
    YYYY: year,
    YY: year.slice(2),
    Month: name,
    Mon: language === 'fr' ? SHORT_FRENCH[Number(month) - 1]! : name.slice(0, 3),
    MON: language === 'fr' ? CAPITAL_FRENCH[Number(month) - 1]! : name.slice(0, 3).toUpperCase(),
    MM: month,
    M: String(Number(month)),
    DD: day,
    D: String(Number(day)),
  };
  return pattern.replace(/YYYY|YY|Month|Mon|MON|MM|M|DD|D/g, (part) => parts[part]!);
}

export interface MoneyStyle {
  thousands: string;
  point: string;
  dollar: '$1' | '1 $' | '1';
  negative: '-1' | '−1' | '1-' | '(1)' | '1 OD' | '1 DR' | '1 CR' | '1CR';
  dropsZero: boolean;
}

export function printMoney(cents: number, style: MoneyStyle): string {
  const whole = String(Math.floor(Math.abs(cents) / 100)).replace(/\B(?=(\d{3})+$)/g, style.thousands);
  const digits = `${style.dropsZero && whole === '0' ? '' : whole}${style.point}${String(Math.abs(cents) % 100).padStart(2, '0')}`;
  const figure = style.dollar.replace('1', () => digits);
  return cents < 0 ? style.negative.replace('1', () => figure) : figure;
}

import { addDays, addMonths, type CalendarDate } from '@/shared/lib/calendar-date';
import type { Language } from '../fields/field';
import { DATE, NUMERIC, PRINTABLE, type TemplateFilter } from './filter';
import { plainShape } from './shape';
import { inWords, Typed } from './values';
import { DATE_STYLES, localeOf, writeDate, writeDuration, writeMoney, writeNumber, writePercent } from './wording';

const TEXT = plainShape('text');
const LONGEST_TEXT = 100_000;

function figure(
  example: string,
  help: string,
  allowedDecimals: number[],
  write: (value: number, language: Language, decimals?: number) => string,
): TemplateFilter {
  return {
    example,
    help,
    takes: NUMERIC,
    args: allowedDecimals.length > 0 ? [NUMERIC] : [],
    gives: (_, [decimals]) =>
      !decimals || allowedDecimals.includes(Number(decimals.literal))
        ? TEXT
        : `The number of decimals is one of ${allowedDecimals.join(', ')}.`,
    // Words that `default` put in a figure's place pass through.
    apply: (value, [decimals], language) =>
      typeof value === 'string'
        ? value
        : write(Number(value), language, decimals == null ? undefined : Number(decimals)),
  };
}

function text(
  example: string,
  help: string,
  argumentCount: number,
  change: (text: string, args: string[], locale: string) => string,
): TemplateFilter {
  return {
    example,
    help,
    takes: PRINTABLE,
    args: Array.from({ length: argumentCount }, () => PRINTABLE),
    required: argumentCount,
    gives: () => TEXT,
    apply(value, args, language) {
      const words = args.map((argument) => inWords(argument, language));
      const result = change(inWords(value, language), words, localeOf(language));
      if (result.length > LONGEST_TEXT) throw new Error('This makes too long a text.');
      return result;
    },
  };
}

function later(example: string, help: string, add: (date: CalendarDate, count: number) => string): TemplateFilter {
  return {
    example,
    help,
    takes: DATE,
    args: [NUMERIC],
    required: 1,
    gives: (input) => input,
    apply(value, [count]) {
      if (Math.abs(Number(count)) > 36_500) throw new Error('This date is too far away.');
      return value instanceof Typed ? new Typed('date', add(String(value.value), Math.trunc(Number(count)))) : value;
    },
  };
}

export const FORMAT_FILTERS: Record<string, TemplateFilter> = {
  money: figure('money: 0', 'An amount, with cents or, given 0, without.', [0, 2], writeMoney),
  percent: figure('percent: 1', 'A percentage, to that many decimals.', [0, 1, 2, 3, 4], writePercent),
  number: figure('number: 0', 'A number with separators, to that many decimals.', [0, 1, 2, 3, 4], writeNumber),
  duration: figure('duration', 'Months in words: 300 is “25 years”.', [], writeDuration),
  date: {
    example: 'date: "medium"',
    help: 'A date, in the style "long", "medium", "month" or "iso".',
    takes: DATE,
    args: [PRINTABLE],
    gives: (_, [style]) =>
      !style || DATE_STYLES.some((name) => name === style.literal)
        ? TEXT
        : `A date’s style is one of ${DATE_STYLES.map((name) => `"${name}"`).join(', ')}.`,
    apply: (value, [style], language) =>
      value instanceof Typed ? writeDate(String(value.value), language, String(style ?? 'long')) : value,
  },
  add_days: later('add_days: 10', 'The date that many days later.', addDays),
  add_months: later('add_months: 1', 'The date that many months later.', addMonths),
  default: {
    example: 'default: "None"',
    help: 'What to print when the value is missing, so that it doesn’t stop the document.',
    takes: PRINTABLE,
    args: [PRINTABLE],
    required: 1,
    gives: (input) => input,
    apply: (value, [fallback]) => value ?? fallback,
  },
  upcase: text('upcase', 'In capitals.', 0, (words, _, locale) => words.toLocaleUpperCase(locale)),
  downcase: text('downcase', 'In small letters.', 0, (words, _, locale) => words.toLocaleLowerCase(locale)),
  capitalize: text(
    'capitalize',
    'With a capital first letter.',
    0,
    (words, _, locale) => words.charAt(0).toLocaleUpperCase(locale) + words.slice(1),
  ),
  append: text('append: "."', 'With text added after it.', 1, (words, [more]) => words + more),
  prepend: text('prepend: "No. "', 'With text added before it.', 1, (words, [more]) => more + words),
};

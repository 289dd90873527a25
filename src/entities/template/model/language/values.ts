import { Drop } from 'liquidjs';
import type { Field, Fields, FieldValues, Language } from '../fields/field';
import { printableLine, printableText } from '../printable-text';
import { writeDate, writeMoney, writeNumber, writePercent } from './wording';

/** A value that conditions compare as it is, and that prints in words: 500000 as `$500,000.00`. */
export class Typed extends Drop {
  constructor(
    readonly type: 'money' | 'percent' | 'date' | 'choice',
    readonly value: number | string,
    readonly words?: string,
  ) {
    super();
  }

  override valueOf(): number | string {
    return this.value;
  }
}

export const isRecord = (value: unknown): value is FieldValues => typeof value === 'object' && value !== null;

export function inWords(value: unknown, language: Language): string {
  if (value instanceof Typed) {
    if (value.type === 'money') return writeMoney(Number(value.value), language);
    if (value.type === 'percent') return writePercent(Number(value.value), language);
    return value.type === 'date' ? writeDate(String(value.value), language) : (value.words ?? String(value.value));
  }
  if (typeof value === 'number') return writeNumber(value, language);
  if (typeof value === 'boolean') return { en: ['No', 'Yes'], fr: ['Non', 'Oui'] }[language][Number(value)] ?? '';
  return String(value);
}

function scopeValue(field: Field, value: unknown, language: Language): unknown {
  if (field.type === 'list') {
    return Array.isArray(value) ? value.map((item) => toScope(field.fields, item, language)) : [];
  }
  if (value == null || (typeof value === 'number' && !Number.isFinite(value))) return null;
  switch (field.type) {
    case 'group':
      return toScope(field.fields, value, language);
    case 'text':
      return printableLine(String(value)) || null;
    case 'longText':
      return printableText(String(value)).trim() || null;
    case 'money':
      return new Typed('money', Number(value) / 100);
    case 'percent':
      return new Typed('percent', Number(value));
    case 'date':
      return value === '' ? null : new Typed('date', String(value));
    case 'choice': {
      const words = field.choices[String(value)];
      return new Typed('choice', String(value), typeof words === 'string' ? words : words?.[language === 'en' ? 0 : 1]);
    }
    default:
      return value;
  }
}

/** What a template can see: the catalogue's fields and nothing else that the values may hold. */
export function toScope(fields: Fields, values: unknown, language: Language): FieldValues {
  const given = isRecord(values) ? values : {};
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, scopeValue(field, given[name], language)]),
  );
}

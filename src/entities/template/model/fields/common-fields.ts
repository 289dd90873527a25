import type { CalendarDate } from '@/shared/lib/calendar-date';
import type { Letterhead } from '../letterhead';
import { field, type ValuesOf } from './field';

/** What every kind of template may name, besides its own fields. */
export const COMMON_FIELDS = {
  today: field.date('Date of issue'),
  author: field.group('Issued by', { name: field.text('Name'), email: field.text('Email') }),
  lender: field.group('Letterhead', {
    name: field.text('Lender’s name'),
    address: field.text('Address'),
    phone: field.text('Phone'),
    email: field.text('Email'),
    website: field.text('Website'),
  }),
};

export function commonValues(
  today: CalendarDate,
  author: { name: string; email: string },
  { name, address, phone, email, website }: Letterhead,
): ValuesOf<typeof COMMON_FIELDS> {
  return { today, author, lender: { name, address: address.replace(/\s*\n\s*/g, ', '), phone, email, website } };
}

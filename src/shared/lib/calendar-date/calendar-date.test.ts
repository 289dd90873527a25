import { expect, test } from 'vitest';
import { addDays, addMonths, calendarDate, dateInZone, daysBetween, formatDate } from '.';

test('knows which days exist', () => {
  expect(calendarDate(2028, 2, 29)).toBe('2028-02-29');
  expect(calendarDate(2026, 2, 29)).toBeUndefined();
  expect(calendarDate(2026, 13, 1)).toBeUndefined();
});

test('counts across month ends, New Year and clock changes', () => {
  expect(addDays('2026-12-31', 1)).toBe('2027-01-01');
  expect(addMonths('2026-01-31', 1)).toBe('2026-02-28');
  expect(addMonths('2026-01-15', -2)).toBe('2025-11-15');
  expect(daysBetween('2026-03-01', '2026-04-01')).toBe(31);
});

test("today is the zone's day, not UTC's", () => {
  expect(dateInZone(new Date('2027-01-01T04:59:00Z'), 'America/Toronto')).toBe('2026-12-31');
  expect(dateInZone(new Date('2027-01-01T05:00:00Z'), 'America/Toronto')).toBe('2027-01-01');
});

test('prints in both languages', () => {
  expect(formatDate('2026-03-02')).toBe('Mar 2, 2026');
  expect(formatDate('2026-08-02', 'long', 'fr-CA')).toBe('2 août 2026');
});

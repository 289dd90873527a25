import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCents, parseMoney, scaleCents } from '.';

test.each([
  ['$1,250.50', 125050],
  ['1 250,50 $', 125050],
  ['1\u202f250,5\u00a0$', 125050],
  ['1.250,50', 125050],
  ['780,000', 78000000],
  ['CAD 12', 1200],
  ['.15', 15],
  ['12.', 1200],
  ['-$4.10', -410],
  ['(12)', -1200],
])('reads %s', (typed, expected) => {
  expect(parseMoney(typed)).toBe(expected);
});

test.each(['', '$', 'abc', '1.250', '1,25,0', '1,250,50', '12.345', '1e5', '0,125', '9'.repeat(20)])(
  'refuses "%s"',
  (typed) => {
    expect(parseMoney(typed)).toBeUndefined();
  },
);

test('reads back whatever it prints', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), fc.constantFrom('en-CA', 'fr-CA'), (amount, locale) => {
      expect(parseMoney(formatCents(amount, locale))).toBe(amount);
    }),
    { seed: 1 },
  );
});

test('rounds half up in decimal, where floats would not', () => {
  expect(scaleCents(100, '1.005')).toBe(101);
  expect(scaleCents(58161, 1, 2)).toBe(29081);
});

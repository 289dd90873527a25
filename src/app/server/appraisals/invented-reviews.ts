import {
  EMPTY_COMPARABLE,
  NO_READING,
  RULES,
  uneditedFrom,
  type AddedFinding,
  type Comparable,
  type Edits,
  type Fields,
} from '@/entities/appraisal/index.server';
import { DEFAULT_POLICY, type AppraisalRule } from '@/entities/policy/index.server';
import { addDays, type CalendarDate } from '@/shared/lib/calendar-date';
import { cents } from '@/shared/lib/money';

/** Three sound sales around a value. */
export function inventedSales(valueCents: number, effectiveDate: CalendarDate): Comparable[] {
  const sales = [
    {
      address: '41 Bellwether Road',
      days: 19,
      distanceKm: 0.3,
      over: 4_000,
      items: { 'Floor area': -9_500, Garage: 7_000 },
    },
    {
      address: '208 Sorrel Avenue',
      days: 44,
      distanceKm: 0.9,
      over: -6_500,
      items: { 'Site size': 5_000, 'Floor area': 12_000, Condition: 15_000 },
    },
    {
      address: '9 Tinsmith Court',
      days: 71,
      distanceKm: 1.6,
      over: 8_500,
      items: { 'Site size': -8_000, Condition: -22_000, Basement: 9_000 },
    },
  ];
  return sales.map(({ address, days, distanceKm, over, items }) => {
    const adjustments = Object.entries(items).map(([label, dollars]) => ({ label, amountCents: cents(dollars * 100) }));
    const adjustedCents = cents(valueCents + over * 100);
    const priceCents = cents(
      adjustments.reduce((price, { amountCents }) => price - amountCents, adjustedCents as number),
    );
    return {
      ...EMPTY_COMPARABLE,
      address,
      distanceKm,
      saleDate: addDays(effectiveDate, -days),
      priceCents,
      adjustments,
      adjustedCents,
    };
  });
}

const seen = (id: string, rule: AppraisalRule, detail: string): AddedFinding => ({
  id,
  rule,
  ...RULES[rule],
  severity: DEFAULT_POLICY.appraisal.severities[rule],
  detail,
  page: null,
});

function typedIn(
  address: string,
  dollars: number,
  effectiveDate: CalendarDate,
  fields: Partial<Fields>,
  added: AddedFinding[] = [],
): Edits {
  const valueCents = cents(dollars * 100);
  const blank = uneditedFrom(NO_READING);
  const usual = {
    yearBuilt: 1994,
    remainingEconomicLifeYears: 45,
    completionPercent: 100,
    zoning: 'R1, residential',
    siteAcres: 0.14,
    exposureDays: 60,
  };
  return {
    ...blank,
    added,
    fields: {
      ...blank.fields,
      ...usual,
      address,
      effectiveDate,
      valueCents,
      comparables: inventedSales(valueCents, effectiveDate),
      ...fields,
    },
  };
}

/** Invented reviews, worst first, for the demo and the template editor's preview. */
export const inventedReviews = (today: CalendarDate): [Edits, ...Edits[]] => [
  typedIn(
    '27 Millrace Lane',
    538_000,
    addDays(today, -9),
    { yearBuilt: 1931, remainingEconomicLifeYears: 20, serviceAmps: 60 },
    [
      seen(
        '6c1f6d0e-1b0a-4c52-9d53-0d5a3f6f8a01',
        'knob_and_tube',
        'The appraiser saw live knob and tube wiring in the attic.',
      ),
    ],
  ),
  typedIn('1408 Kestrel Crescent', 812_000, addDays(today, -5), { yearBuilt: 1989 }, [
    seen('6c1f6d0e-1b0a-4c52-9d53-0d5a3f6f8a02', 'poly_b', 'The supply lines are the original grey polybutylene.'),
  ]),
  typedIn('63 Harrowgate Drive', 694_000, addDays(today, -3), { remainingEconomicLifeYears: null }),
  typedIn(
    '5520 Old Orchard Road',
    745_000,
    addDays(today, -14),
    { siteAcres: 3.2, zoning: 'RR, rural residential', exposureDays: 120 },
    [seen('6c1f6d0e-1b0a-4c52-9d53-0d5a3f6f8a03', 'well_or_septic', 'The house has a drilled well and a septic bed.')],
  ),
  typedIn('19 Wrenfield Way', 921_000, addDays(today, -2), { yearBuilt: 2016, remainingEconomicLifeYears: 55 }),
];

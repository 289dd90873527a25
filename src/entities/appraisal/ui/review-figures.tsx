import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { SEVERITIES } from '@/entities/policy/@x/appraisal';
import { daysBetween } from '@/shared/lib/calendar-date';
import { formatDollars } from '@/shared/lib/money';
import { counted } from '@/shared/lib/text';
import { StatTile, type Tone } from '@/shared/ui';
import type { FieldName } from '../model/fields';
import { formatField } from '../model/format-field';
import type { Review } from '../model/review';
import { toneOf } from './criticality-chip';

function againstPrice(valueCents: number | null, priceCents: number | null): string {
  if (priceCents === null) return 'No purchase price';
  if (valueCents === null) return `The price is ${formatDollars(priceCents)}`;
  if (valueCents === priceCents) return 'Equal to the price';
  return `${formatDollars(Math.abs(valueCents - priceCents))} ${valueCents < priceCents ? 'below' : 'above'} the price`;
}

function ageInWords(days: number): string {
  if (days <= 0) return days === 0 ? 'On the day of review' : 'In the future';
  return `${counted(days, 'day')} old`;
}

export function ReviewFigures({
  review: {
    edits: { fields },
    assessment,
    deal,
    asOf,
  },
}: {
  review: Review;
}): ReactElement {
  const open = assessment.findings.filter(({ status }) => status === 'open');
  const tally = SEVERITIES.flatMap((severity) => {
    const count = open.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [`${count}\u00a0${severity}`] : [];
  });
  function figure(name: FieldName, ...rules: string[]): { value: string; tone: Tone | undefined } {
    const severity = open.find(({ rule }) => rules.includes(rule))?.severity;
    return {
      value: formatField(fields, name) ?? 'Missing',
      tone: fields[name] === null ? toneOf('unverified') : severity && toneOf(severity),
    };
  }
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' }, gap: 2, mb: 2 }}>
      <StatTile
        label="Open findings"
        value={open.length}
        hint={tally.join(' · ') || (assessment.gaps.length > 0 ? 'Not yet verified' : 'Nothing to condition')}
      />
      <StatTile
        label="Appraised value"
        {...figure('valueCents', 'value_below_price', 'value_outside_range')}
        hint={againstPrice(fields.valueCents, deal?.priceCents ?? fields.purchasePriceCents)}
      />
      <StatTile
        label="Effective date"
        {...figure('effectiveDate', 'stale_report')}
        hint={fields.effectiveDate && ageInWords(daysBetween(fields.effectiveDate, asOf))}
      />
      <StatTile
        label="Economic life left"
        {...figure('remainingEconomicLifeYears', 'economic_life_short')}
        hint={fields.yearBuilt && `Built in ${fields.yearBuilt}`}
      />
    </Box>
  );
}

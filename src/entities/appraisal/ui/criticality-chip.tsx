import type { ReactElement } from 'react';
import { StatusChip, type Tone } from '@/shared/ui';
import { CRITICALITY_LABELS, type Criticality } from '../model/finding';

const TONES: Record<Criticality, Tone> = {
  critical: 'error',
  major: 'warning',
  unverified: 'secondary',
  minor: 'info',
  clear: 'success',
};

export const toneOf = (criticality: Criticality): Tone => TONES[criticality];

export function CriticalityChip({ criticality }: { criticality: Criticality }): ReactElement {
  return <StatusChip label={CRITICALITY_LABELS[criticality]} tone={toneOf(criticality)} />;
}

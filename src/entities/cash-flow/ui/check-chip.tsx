import type { ReactElement } from 'react';
import type { CheckStatus } from '@/entities/statement/@x/cash-flow';
import { StatusChip } from '@/shared/ui';
import { CHECK_LABELS } from '../model/standing';

const TONES = { reconciled: 'success', mismatch: 'error', unverifiable: 'warning' } as const;

interface CheckChipProps {
  check: CheckStatus;
  isRepeat?: boolean;
  isAccepted?: boolean;
}

export function CheckChip({ check, isRepeat, isAccepted }: CheckChipProps): ReactElement {
  if (isRepeat && check !== 'mismatch') return <StatusChip label="Duplicate, counted once" />;
  if (isAccepted && check !== 'reconciled')
    return <StatusChip label={`${CHECK_LABELS[check]}, accepted`} tone="info" />;
  return <StatusChip label={CHECK_LABELS[check]} tone={TONES[check]} />;
}

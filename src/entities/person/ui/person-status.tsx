import type { ReactElement } from 'react';
import type { ProfileStatus } from '@/shared/contract';
import { StatusChip, type Tone } from '@/shared/ui';
import { STATUS_LABELS } from '../model/labels';

const TONES: Record<ProfileStatus, Tone> = { pending: 'warning', active: 'success', disabled: 'neutral' };

export function PersonStatus({ status }: { status: ProfileStatus }): ReactElement {
  return <StatusChip label={STATUS_LABELS[status]} tone={TONES[status]} />;
}

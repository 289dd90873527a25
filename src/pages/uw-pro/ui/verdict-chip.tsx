import type { ReactElement } from 'react';
import type { Figures } from '@/entities/deal';
import { StatusChip } from '@/shared/ui';

/** Never says that a deal fits while something that could change its figures is still missing. */
export function VerdictChip({
  figures: { breaches, missing, gdsPercent, ltvPercent },
}: {
  figures: Figures;
}): ReactElement {
  if (breaches.length > 0)
    return <StatusChip tone="error" label={breaches.length === 1 ? '1 breach' : `${breaches.length} breaches`} />;
  if (gdsPercent === null || ltvPercent === null) return <StatusChip label="Incomplete" />;
  return missing.length > 0 ? (
    <StatusChip tone="info" label="Fits so far" />
  ) : (
    <StatusChip tone="success" label="Fits policy" />
  );
}

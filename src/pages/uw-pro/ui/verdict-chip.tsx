import type { ReactElement } from 'react';
import type { Figures } from '@/entities/deal';
import { counted } from '@/shared/lib/text';
import { StatusChip } from '@/shared/ui';
import { useDraft } from '../model/draft/draft-context';

/** Never says that a deal fits while something that could change its figures is missing or invalid. */
export function VerdictChip({
  figures: { breaches, missing, gdsPercent, ltvPercent },
}: {
  figures: Figures;
}): ReactElement {
  const hasProblems = useDraft(({ problems }) => problems.length > 0);
  if (breaches.length > 0) return <StatusChip tone="error" label={counted(breaches.length, 'breach', 'breaches')} />;
  if (gdsPercent === null || ltvPercent === null) return <StatusChip label="Incomplete" />;
  return missing.length > 0 || hasProblems ? (
    <StatusChip tone="info" label="Fits so far" />
  ) : (
    <StatusChip tone="success" label="Fits policy" />
  );
}

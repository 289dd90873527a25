import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';
import { EmptyState, SectionCard } from '@/shared/ui';
import { useReview } from '../../model/review';
import { CategoryTotals } from './category-totals';
import { FlagList } from './flag-list';
import { IncomeWorking } from './income-working';
import { MonthByMonth } from './month-by-month';
import { Narrative } from './narrative';

const SIDE_BY_SIDE = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
} as const;

export function Overview({ assistant }: { assistant: ReactNode }): ReactElement {
  const { summary } = useReview();
  if (!summary.period) {
    return (
      <SectionCard>
        <EmptyState
          title="Nothing to work from yet"
          description="The income appears here as soon as there is a month of figures."
        />
      </SectionCard>
    );
  }
  return (
    <>
      <Box sx={SIDE_BY_SIDE}>
        <IncomeWorking />
        <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'minmax(0, 1fr)', gridTemplateRows: '1fr' }}>
          <FlagList />
          <Narrative assistant={assistant} />
        </Box>
      </Box>
      <MonthByMonth />
      {summary.categories.length > 0 && <CategoryTotals />}
    </>
  );
}

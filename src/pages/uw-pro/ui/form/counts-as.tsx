import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { formatAmount } from '@/entities/deal';
import { scaleCents } from '@/shared/lib/money';
import { useUnderwriting } from '../../model/draft/draft-context';

/** Says what a row counts for, wherever that isn't simply what was typed. */
export function CountsAs({ path }: { path: string }): ReactElement | null {
  const { incomeLines, debtLines } = useUnderwriting().figures;
  const income = incomeLines.find((line) => line.path === path && line.note);
  const debt = debtLines.find((line) => line.path === path && line.note);
  if (!income && !debt) return null;
  return (
    <Box
      sx={{
        typography: 'caption',
        color: 'text.secondary',
        fontVariantNumeric: 'normal',
        '& b': { color: 'text.primary', fontWeight: 600 },
      }}
    >
      {income && (
        <div>
          <b>{formatAmount(income.annualCents)} a year of income.</b> {income.note}.
        </div>
      )}
      {debt && (
        <div>
          <b>{formatAmount(scaleCents(debt.annualCents, 1, 12))} a month in TDS.</b> {debt.note}.
        </div>
      )}
    </Box>
  );
}

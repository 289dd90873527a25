import Box from '@mui/material/Box';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableRow from '@mui/material/TableRow';
import type { ReactElement } from 'react';
import { formatCents } from '@/shared/lib/money';
import { SectionCard } from '@/shared/ui';
import { useReview } from '../../model/review';
import { RowsLink } from '../rows-link';
import { IncomeChoices } from './income-choices';

const LOOKS = {
  step: {},
  aside: { '& > *': { color: 'text.secondary' } },
  total: { bgcolor: 'action.hover', '& > *': { fontWeight: 650 } },
} as const;

export function IncomeWorking(): ReactElement {
  const { summary, record, editor, decisions } = useReview();
  const override = decisions.expenseBasis;
  return (
    <SectionCard title="Income" description={`For a year, under policy version ${record.policyVersion}`} flush>
      <Table aria-label="How the income is worked out">
        <TableBody>
          {summary.income.working.map(({ label, detail, amountCents, role, rows }) => (
            <TableRow key={label} sx={LOOKS[role]}>
              <TableCell component="th" scope="row">
                {label}
                {detail && <Box sx={{ typography: 'caption', color: 'text.secondary' }}>{detail}</Box>}
              </TableCell>
              <TableCell align="right" sx={{ whiteSpace: 'nowrap', verticalAlign: 'top' }}>
                <RowsLink label={label} filter={rows}>
                  {formatCents(amountCents)}
                </RowsLink>
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
      {(editor ?? override) && (
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            gap: 1.5,
            p: { xs: 2, sm: 2.5 },
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          {editor && <IncomeChoices editor={editor} />}
          {override && (
            <Box sx={{ width: '100%', typography: 'body2', color: 'text.secondary', overflowWrap: 'anywhere' }}>
              {override.by} chose the basis for expenses: “{override.reason}”
            </Box>
          )}
        </Box>
      )}
    </SectionCard>
  );
}

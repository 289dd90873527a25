import CompareArrowsRounded from '@mui/icons-material/CompareArrowsRounded';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactElement, ReactNode } from 'react';
import { EmptyState, ScrollRegion, SectionCard } from '@/shared/ui';
import { useDraft } from '../../model/draft/draft-context';
import { useRows } from '../../model/form/use-rows';
import { AddRowButton } from '../form/add-row-button';
import { ScenarioHeading } from './scenario-heading';
import { ScenarioOutcomes } from './scenario-outcomes';
import { ScenarioTerms } from './scenario-terms';

const COLUMN_WIDTH = 170;

// The row headings stay put while a narrow screen scrolls across the scenarios.
const TABLE = {
  tableLayout: 'fixed',
  '& td, & th': { px: 1.25 },
  '& thead th:first-of-type': { width: { xs: 128, md: 220 } },
  '& tr > th:first-of-type': { position: 'sticky', left: 0, zIndex: 2 },
  '& tbody th': { color: 'text.secondary', bgcolor: 'background.paper' },
};

export function ScenariosPane({ saveState }: { saveState: ReactNode }): ReactElement {
  const scenarios = useDraft(({ deal }) => deal.scenarios);
  const rows = useRows('scenarios');
  const add = <AddRowButton path="scenarios" rows={rows} variant="outlined" />;
  const hasAny = scenarios.length > 0;
  return (
    <SectionCard
      title="Scenarios"
      description="Fill in only what differs. Anything left blank follows the deal."
      actions={
        <>
          {saveState}
          {hasAny && add}
        </>
      }
      flush
    >
      {hasAny ? (
        <ScrollRegion label="Scenarios side by side">
          <Table sx={[TABLE, { minWidth: 128 + (scenarios.length + 1) * COLUMN_WIDTH }]}>
            <TableHead>
              <TableRow>
                <TableCell>Terms</TableCell>
                <TableCell align="right">The deal</TableCell>
                {scenarios.map((scenario, at) => (
                  <ScenarioHeading key={scenario.id} scenario={scenario} at={at} />
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              <ScenarioTerms />
              <ScenarioOutcomes />
            </TableBody>
          </Table>
        </ScrollRegion>
      ) : (
        <EmptyState
          icon={<CompareArrowsRounded />}
          title="No scenarios yet"
          description="Try another amount, rate or amortization beside the deal, without changing it."
          action={add}
        />
      )}
    </SectionCard>
  );
}

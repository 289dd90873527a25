import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link as RouterLink, useSearchParams } from 'react-router-dom';
import { usePermissions } from '@/entities/session';
import { paths } from '@/shared/config';
import { ErrorState, LoadingState, NoAccessState } from '@/shared/ui';
import { useRecord } from '../api/record';
import { AnalysisList } from './analysis-list';
import { Workspace } from './workspace';

function OpenAnalysis({ id }: { id: string }): ReactElement {
  const { data, error, refetch } = useRecord(id);
  if (data) return <Workspace saved={data} />;
  if (!error) return <LoadingState />;
  const back = (
    <Button component={RouterLink} to={paths.aiCashFlow}>
      All analyses
    </Button>
  );
  return <ErrorState isPage title="The analysis could not be loaded" error={error} onRetry={refetch} action={back} />;
}

export function CashFlowPage(): ReactElement {
  const id = useSearchParams()[0].get('analysis');
  if (!usePermissions().aiCashFlow) return <NoAccessState tool="BFS CF PRO" isPage />;
  return id ? <OpenAnalysis key={id} id={id} /> : <AnalysisList />;
}

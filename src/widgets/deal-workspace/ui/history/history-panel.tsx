import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useDealHistory } from '@/entities/deal-file';
import { messageOf } from '@/shared/api';
import { ErrorState, LoadingState, SectionCard } from '@/shared/ui';
import { HistoryItem } from './history-item';

/** There is no empty state: a history starts with the deal's creation. */
export function HistoryPanel({ dealId }: { dealId: string }): ReactElement {
  const { data: entries, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useDealHistory(dealId);
  return (
    <SectionCard title="History" description="Who changed what, newest first.">
      {!entries &&
        (error ? (
          <ErrorState title="The history couldn’t be loaded" error={error} onRetry={refetch} />
        ) : (
          <LoadingState />
        ))}
      {entries && (
        <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {entries.map((entry) => (
            <HistoryItem key={entry.id} entry={entry} />
          ))}
        </Box>
      )}
      {entries && error && <Alert severity="error">{messageOf(error)}</Alert>}
      {hasNextPage && (
        <Button variant="outlined" loading={isFetchingNextPage} onClick={() => void fetchNextPage()} sx={{ mt: 2 }}>
          Show earlier
        </Button>
      )}
    </SectionCard>
  );
}

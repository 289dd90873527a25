import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/shared/api';
import type { Paged } from '@/shared/contract';
import type { QueueQueryInput, QueueRow } from '../model/schema/queue';
import { BORROWER_DATA, dealKeys } from './deal-paths';

/** A POST, so that a name being searched for is never in a URL. */
export function useDealQueue(query: QueueQueryInput): UseQueryResult<Paged<QueueRow>> {
  return useQuery({
    queryKey: [...dealKeys.queue, query],
    queryFn: () => api.post<Paged<QueueRow>>(`${BORROWER_DATA}/queue`, query),
    placeholderData: keepPreviousData,
    // The whole team moves it.
    refetchOnMount: 'always',
  });
}

import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/shared/api';
import { MINUTE } from '@/shared/config';
import { REVIEWS_PATH } from '../model/review';

/** A review's file never changes, and may be 50 MB: it is fetched once, and let go soon after it is closed. */
export const useReportFile = (reviewId: string): UseQueryResult<Uint8Array> =>
  useQuery({
    queryKey: ['appraisal-file', reviewId],
    queryFn: ({ signal }) => api.download(`${REVIEWS_PATH}/${reviewId}/file`, { signal }),
    staleTime: Infinity,
    gcTime: MINUTE,
    structuralSharing: false,
  });

import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { REVIEWS_PATH, type AttachedReview } from '@/entities/appraisal';
import { dealKeys } from '@/entities/deal-file';
import { api } from '@/shared/api';

const pathOf = (dealId: string): string => `${REVIEWS_PATH}/of-deal/${dealId}`;

export const useAttachedReview = (dealId: string): UseQueryResult<AttachedReview | null> =>
  useQuery({
    queryKey: [...dealKeys.one(dealId), 'appraisal'],
    queryFn: async ({ signal }) => (await api.get<{ data: AttachedReview | null }>(pathOf(dealId), { signal })).data,
    // An appraiser changes it from elsewhere.
    staleTime: 0,
  });

/** Takes up a version of the review. The deal's figures and conditions follow from it, so they are fetched again. */
export function useTakeUpdate(dealId: string): UseMutationResult<unknown, Error, number> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (version) => api.put(pathOf(dealId), { version }),
    onSettled: () =>
      Promise.all([dealKeys.one(dealId), dealKeys.queue].map((queryKey) => client.invalidateQueries({ queryKey }))),
  });
}

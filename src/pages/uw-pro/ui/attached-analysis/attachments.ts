import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { ANALYSES, analysisKeys, analysisPath, type AnalysisRecord, type Attachment } from '@/entities/cash-flow';
import { dealKeys } from '@/entities/deal-file';
import { api } from '@/shared/api';

export const useAttachments = (dealId: string): UseQueryResult<Attachment[]> =>
  useQuery({
    queryKey: analysisKeys.ofDeal(dealId),
    queryFn: async () => (await api.get<{ data: Attachment[] }>(`${ANALYSES}/deals/${dealId}`)).data,
    // An analyst may attach or change one at any time.
    staleTime: 0,
  });

export const useAttachedRecord = (
  dealId: string,
  { analysisId, version, qualifyingIncomeCents }: Attachment,
): UseQueryResult<AnalysisRecord> =>
  useQuery({
    queryKey: analysisKeys.ofDeal(dealId, analysisId, version, qualifyingIncomeCents),
    queryFn: async () => (await api.get<{ data: AnalysisRecord }>(`${analysisPath(analysisId)}/deals/${dealId}`)).data,
  });

/** For after a change to what is attached, which moves the deal's ratios too. */
export function useRefreshDeal(dealId: string): () => Promise<unknown> {
  const queries = useQueryClient();
  const keys = [analysisKeys.all, dealKeys.one(dealId), dealKeys.queue];
  return () => Promise.all(keys.map((queryKey) => queries.invalidateQueries({ queryKey })));
}

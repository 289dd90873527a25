import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/shared/api';
import type { DealView } from '../model/schema/deal-file';
import { dealKeys, dealPath } from './deal-paths';

export const fetchDealView = async (dealId: string): Promise<DealView> =>
  (await api.get<{ data: DealView }>(`${dealPath(dealId)}/file`)).data;

/** The deal with its figures, policy, attachments, exceptions, conditions and notes. */
export function useDealView(dealId: string): UseQueryResult<DealView> {
  return useQuery({ queryKey: dealKeys.view(dealId), queryFn: () => fetchDealView(dealId) });
}

import { keepPreviousData, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/shared/api';
import type { Paged } from '@/shared/contract';
import type { Business, BusinessDetails } from '../model/business';
import { BUSINESSES_KEY } from './businesses-key';

const PATH = '/api/businesses';

export const fetchBusiness = async (id: string): Promise<Business> =>
  (await api.get<{ data: Business }>(`${PATH}/${encodeURIComponent(id)}`)).data;

export const useBusiness = (id: string): UseQueryResult<Business> =>
  useQuery({ queryKey: [BUSINESSES_KEY, 'one', id], queryFn: () => fetchBusiness(id) });

export const useBusinesses = (search: string, page: number): UseQueryResult<Paged<Business>> =>
  useQuery({
    queryKey: [BUSINESSES_KEY, 'search', search, page],
    queryFn: ({ signal }) => api.post<Paged<Business>>(`${PATH}/search`, { search, page, pageSize: 10 }, { signal }),
    placeholderData: keepPreviousData,
  });

export const useDealBusinesses = (dealId: string): UseQueryResult<Business[]> =>
  useQuery({
    queryKey: [BUSINESSES_KEY, 'of-deal', dealId],
    queryFn: async () => (await api.get<{ data: Business[] }>(`${PATH}/deals/${dealId}`)).data,
  });

interface BusinessActions {
  /** With `dealId`, the new business is put on that deal. */
  add: (details: BusinessDetails, dealId?: string) => Promise<Business>;
  update: (business: Business) => Promise<Business>;
  takeOffDeal: (id: string, dealId: string) => Promise<unknown>;
}

export function useBusinessActions(): BusinessActions {
  const queries = useQueryClient();
  async function refreshing<Data>(call: Promise<{ data: Data }>): Promise<Data> {
    const { data } = await call;
    await queries.invalidateQueries({ queryKey: [BUSINESSES_KEY] });
    return data;
  }
  return {
    add: (details, dealId) => refreshing(api.post(dealId ? `${PATH}/deals/${dealId}` : PATH, details)),
    update: ({ id, ...business }) => refreshing(api.put(`${PATH}/${id}`, business)),
    takeOffDeal: (id, dealId) => refreshing(api.delete(`${PATH}/deals/${dealId}/${id}`)),
  };
}

import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/shared/api';
import type { Underwriter } from '../model/schema/stamp';
import { BORROWER_DATA } from './deal-paths';

/** Everyone who can be assigned a deal. */
export function useUnderwriters(): UseQueryResult<Underwriter[]> {
  return useQuery({
    queryKey: ['underwriters'],
    queryFn: async () => (await api.get<{ data: Underwriter[] }>(`${BORROWER_DATA}/underwriters`)).data,
  });
}

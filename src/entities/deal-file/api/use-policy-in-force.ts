import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Policy } from '@/entities/policy/@x/deal-file';
import { api } from '@/shared/api';

/** For a deal that isn't saved yet. A saved one comes with its own. */
export function usePolicyInForce(): UseQueryResult<Policy> {
  return useQuery({
    queryKey: ['policy', 'in-force'],
    queryFn: async () => (await api.get<{ data: Policy }>('/api/policy')).data,
  });
}

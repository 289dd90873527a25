import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/shared/api';
import type { SystemHealth } from '@/shared/contract';

export function useSystemHealth(): UseQueryResult<SystemHealth> {
  return useQuery({
    queryKey: ['admin', 'health'],
    queryFn: async () => (await api.get<{ data: SystemHealth }>('/api/admin/health')).data,
    refetchOnMount: 'always',
  });
}

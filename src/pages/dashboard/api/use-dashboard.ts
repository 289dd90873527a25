import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Dashboard } from '@/entities/deal-file';
import { api } from '@/shared/api';

export function useDashboard(): UseQueryResult<Dashboard> {
  return useQuery({
    queryKey: ['dashboard'],
    queryFn: async () => (await api.get<{ data: Dashboard }>('/api/dashboard')).data,
    refetchOnMount: 'always',
  });
}

import { queryOptions } from '@tanstack/react-query';
import { api } from '@/shared/api';
import { MINUTE } from '@/shared/config';
import { toPermissionFlags, type PermissionFlags } from '@/shared/contract';

export const PERMISSIONS_ON_FAILURE = toPermissionFlags(['dashboard']);

export const permissionsQuery = queryOptions({
  queryKey: ['permissions'],
  queryFn: ({ signal }) => api.get<PermissionFlags>('/api/auth/permissions', { signal }),
  staleTime: 5 * MINUTE,
  // A failure takes tools away, so it is mended without waiting for a reload, and never risked on a shaky network.
  refetchInterval: ({ state }) => state.status === 'error' && MINUTE / 4,
  refetchOnReconnect: false,
  // The shell waits for it, and must appear even while other reads are paused.
  networkMode: 'always',
});

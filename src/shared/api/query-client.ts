import { QueryClient } from '@tanstack/react-query';
import { MINUTE } from '../config';
import { ApiError } from './api-error';

const RETRIES = 2;

/** A refusal such as a 403 or 404 would only be repeated, so it is shown at once. */
const isRefusal = (error: Error): boolean => error instanceof ApiError && !error.isTransient;

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 5 * MINUTE,
        gcTime: 10 * MINUTE,
        retry: (failures, error) => failures < RETRIES && !isRefusal(error),
        refetchOnWindowFocus: false,
      },
      // Offline, a write should fail and say so, not wait in silence.
      mutations: { networkMode: 'always' },
    },
  });
}

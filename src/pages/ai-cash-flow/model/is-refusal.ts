import { ApiError } from '@/shared/api';

/** Sending it again would only be refused again. After a 401, though, the same person may sign back in. */
export const isRefusal = (error: unknown): boolean =>
  !(error instanceof ApiError) || (!error.isTransient && error.status !== 401);

import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorState, LoadingState } from '../states';

interface QueryContentProps<Data> {
  query: UseQueryResult<Data>;
  /** The title of the error state. */
  failure: string;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. Data comes first, so that a failed refetch never takes away what is on screen. */
export function QueryContent<Data>({ query, failure, children }: QueryContentProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.isError ? <ErrorState title={failure} error={query.error} onRetry={query.refetch} /> : <LoadingState />;
}

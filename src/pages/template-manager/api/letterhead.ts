import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { SavedLetterhead } from '@/entities/template';
import { api, hasStatus } from '@/shared/api';
import { dataOf } from './templates';

const PATH = '/api/templates/letterhead';
const queryKey = ['letterhead'];

export const useLetterhead = (): UseQueryResult<SavedLetterhead> =>
  useQuery({ queryKey, queryFn: () => dataOf<SavedLetterhead>(api.get(PATH)) });

export function useSaveLetterhead(): (letterhead: SavedLetterhead) => Promise<SavedLetterhead> {
  const queryClient = useQueryClient();
  return async (letterhead) => {
    try {
      const saved = await dataOf<SavedLetterhead>(api.put(PATH, letterhead));
      queryClient.setQueryData(queryKey, saved);
      return saved;
    } catch (error) {
      if (hasStatus(error, 409)) await queryClient.invalidateQueries({ queryKey });
      throw error;
    }
  };
}

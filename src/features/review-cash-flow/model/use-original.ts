import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { fetchOriginal, type SavedFile } from '@/entities/cash-flow';
import { messageOf } from '@/shared/api';
import { MINUTE } from '@/shared/config';
import { saveFile, toast } from '@/shared/ui';
import { useReview } from './review';

export function useOriginal(fileId: string): UseQueryResult<Uint8Array> {
  const { id } = useReview().record;
  // A file never changes, but may be 50 MB, so it is not kept for long.
  return useQuery({
    queryKey: ['statement-original', fileId],
    queryFn: () => fetchOriginal(id, fileId),
    staleTime: Infinity,
    gcTime: MINUTE,
  });
}

export function useDownloadOriginal(): UseMutationResult<void, Error, SavedFile> {
  const { id } = useReview().record;
  return useMutation({
    mutationFn: async (file: SavedFile) => saveFile(await fetchOriginal(id, file.id), file.name),
    onError: (error) => toast.error(messageOf(error)),
  });
}

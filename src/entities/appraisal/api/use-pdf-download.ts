import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { MEDIA_TYPES, safeFileName } from '@/entities/template/@x/appraisal';
import { api, messageOf } from '@/shared/api';
import { saveFile, toast } from '@/shared/ui';
import { REVIEWS_PATH, type Review } from '../model/review';

/** Saves a review as a PDF: as it now stands, or as its deal received it. */
export function usePdfDownload(
  copy: 'latest' | 'attached',
): UseMutationResult<void, Error, Pick<Review, 'id' | 'edits'>> {
  return useMutation({
    async mutationFn({ id, edits }) {
      const bytes = await api.download(`${REVIEWS_PATH}/${id}${copy === 'attached' ? '/attachment' : ''}/pdf`);
      saveFile(bytes, safeFileName(['Appraisal review', edits.fields.address ?? ''], 'pdf'), MEDIA_TYPES.pdf);
    },
    onError: (error) => toast.error(messageOf(error)),
  });
}

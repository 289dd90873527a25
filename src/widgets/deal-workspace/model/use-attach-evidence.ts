import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { uploadEvidence, useDealAction } from '@/entities/deal-file';
import { messageOf } from '@/shared/api';
import { useUnsavedWork } from '@/shared/lib/unsaved-work';

const LONGEST_NAME = 255;

/** One file's refusal doesn't stop the others. The result has a sentence for each that was refused. */
export function useAttachEvidence(dealId: string, conditionId: string): UseMutationResult<string[], Error, File[]> {
  const act = useDealAction(dealId);
  const attaching = useMutation({
    async mutationFn(files: File[]) {
      const refusals: string[] = [];
      for (const file of files) {
        try {
          const evidenceId = await uploadEvidence(dealId, conditionId, file);
          await act({ type: 'name_evidence', conditionId, evidenceId, name: file.name.slice(-LONGEST_NAME) });
        } catch (error) {
          refusals.push(`${file.name}: ${messageOf(error)}`);
        }
      }
      return refusals;
    },
  });
  useUnsavedWork(attaching.isPending);
  return attaching;
}

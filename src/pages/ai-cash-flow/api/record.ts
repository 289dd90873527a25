import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import {
  analysisKeys,
  analysisPath,
  filePath,
  PATH_OF_SOURCE,
  toPages,
  type AnalysisRecord,
  type NewEdit,
} from '@/entities/cash-flow';
import type { ReadFile } from '@/entities/statement';
import { api } from '@/shared/api';

interface RecordAnswer {
  data: AnalysisRecord;
}

const newer = (held: AnalysisRecord | undefined, record: AnalysisRecord): AnalysisRecord =>
  held && held.version > record.version ? held : record;

export function useRecord(id: string): UseQueryResult<AnalysisRecord> {
  const queries = useQueryClient();
  return useQuery({
    queryKey: analysisKeys.one(id),
    async queryFn() {
      const { data } = await api.get<RecordAnswer>(analysisPath(id));
      return newer(queries.getQueryData(analysisKeys.one(id)), data);
    },
    staleTime: 0,
  });
}

/** Files and edits are saved side by side, so their answers may come out of order. */
export function useKeepRecord(): (record: AnalysisRecord) => void {
  const queries = useQueryClient();
  return useCallback(
    (record) => void queries.setQueryData<AnalysisRecord>(analysisKeys.one(record.id), (held) => newer(held, record)),
    [queries],
  );
}

export const saveEdits = async ({ id, source }: AnalysisRecord, edits: NewEdit[]): Promise<AnalysisRecord> =>
  (await api.post<RecordAnswer>(`${PATH_OF_SOURCE[source]}/${id}/edits`, { edits })).data;

/** `progress.isSent` lets a retry skip to the last step, which may have succeeded without our hearing of it. */
export async function saveStatement(
  id: string,
  reading: ReadFile,
  original: Blob,
  progress: { isSent: boolean },
): Promise<AnalysisRecord> {
  const path = filePath(id, reading.id);
  if (!progress.isSent) {
    await api.upload(`${path}/original`, original, { method: 'PUT' });
    for (const [position, text] of toPages(JSON.stringify(reading)).entries())
      await api.put(`${path}/pages/${position}`, { text });
    progress.isSent = true;
  }
  return (await api.post<RecordAnswer>(path, {})).data;
}

import { api } from '@/shared/api';
import { dealPath } from './deal-paths';

const evidencePath = (dealId: string, conditionId: string): string =>
  `${dealPath(dealId)}/conditions/${conditionId}/evidence`;

/** Resolves to the new file's id. */
export async function uploadEvidence(dealId: string, conditionId: string, file: Blob): Promise<string> {
  return (await api.upload<{ data: { id: string } }>(evidencePath(dealId, conditionId), file)).data.id;
}

export const downloadEvidence = (dealId: string, conditionId: string, evidenceId: string): Promise<Uint8Array> =>
  api.download(`${evidencePath(dealId, conditionId)}/${evidenceId}`);

import type { ReadFile } from '@/entities/statement/@x/cash-flow';
import { analyse } from './analyse';
import type { CashFlow } from './cash-flow';
import { filesInForce, type AnalysisRecord } from './record';

export type RecordInputs = Pick<AnalysisRecord, 'files' | 'edits' | 'business' | 'policy'>;

/** The one way from what is saved to its figures, so that the browser's and the server's can't differ. */
export function analyseRecord(record: RecordInputs, readings: ReadonlyMap<string, ReadFile>): CashFlow {
  const { edits, business, policy } = record;
  const saved = filesInForce(record.files, edits);
  const files = saved.map(({ id }) => {
    const reading = readings.get(id);
    if (!reading) throw new Error('The rows of a file have not been loaded.');
    return reading;
  });
  return analyse({ files, edits, business, policy, lessons: saved.flatMap(({ lessons }) => lessons) });
}

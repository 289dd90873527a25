import { expose } from 'comlink';
import type { ReadFile, UnreadLine } from '@/entities/statement/@x/cash-flow';
import { analyseRecord, type RecordInputs } from '../model/analyse-record';
import type { CashFlowSummary, Row } from '../model/cash-flow';
import type { Category } from '../model/category';
import { pageOfRows, type RowPage, type RowQuery } from '../model/row-pages';

// The rows live here, and the page is handed fifty at a time, so it is as quick with 200,000 as with 200.
const readings = new Map<string, ReadFile>();
let rows: Row[] = [];

const analyser = {
  lacks: (fileIds: string[]): string[] => fileIds.filter((id) => !readings.has(id)),
  load: (fileId: string, pages: string[]): void => void readings.set(fileId, JSON.parse(pages.join(''))),
  analyse(record: RecordInputs): CashFlowSummary {
    const cashFlow = analyseRecord(record, readings);
    rows = cashFlow.rows;
    return cashFlow.summary;
  },
  rows: (query: RowQuery): RowPage => pageOfRows(rows, query),
  /** How many other rows a correction to this one would change. */
  countLike: ({ id, likeness }: Pick<Row, 'id' | 'likeness'>, category: Category): number =>
    rows.filter((row) => row.likeness === likeness && row.id !== id && row.category !== category && !row.isProved)
      .length,
  unread: (fileId: string): UnreadLine[] => readings.get(fileId)?.statements.flatMap(({ unread }) => unread) ?? [],
};

export type AnalysisWorker = typeof analyser;

expose(analyser);

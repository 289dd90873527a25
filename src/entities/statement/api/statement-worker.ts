import type { ReadProgress } from '@/shared/lib/page-reader';
import type { StatementReadOptions } from '../lib/read-statement-file';
import type { FileReading } from '../model/file-reading';

/** What a person may be asked about a file. */
export type Answers = Pick<StatementReadOptions, 'password' | 'dateOrder'>;

export interface StatementWorker {
  read: (
    file: { id: string; name: string; blob: Blob },
    answers: Answers,
    onProgress: (progress: ReadProgress) => void,
  ) => Promise<FileReading>;
  abort: (id: string) => void;
}

export interface StatementReader extends StatementWorker {
  /** Frees the worker's memory. The next file starts another. */
  stop: () => void;
}

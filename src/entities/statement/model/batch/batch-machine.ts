import { assign, enqueueActions, fromCallback, setup, type AnyEventObject } from 'xstate';
import { unprovided } from '@/shared/lib/machines';
import type { ReadProgress } from '@/shared/lib/page-reader';

/** `failed` is the reader's fault and may be tried again; `refused` is the file's. */
export type Outcome = 'read' | 'refused' | 'failed' | 'needsPassword' | 'needsDateOrder';
export type FileState = 'queued' | 'reading' | 'cancelled' | Outcome;

/** Only a random id stands for a file: its name, contents and password stay outside the machine. */
export interface FileStatus {
  id: string;
  state: FileState;
  progress?: ReadProgress | undefined;
}

export type BatchEvent =
  | { type: 'files.added'; ids: string[] }
  | { type: 'file.progressed'; id: string; progress: ReadProgress }
  | { type: 'file.settled'; id: string; outcome: Outcome }
  | { type: 'file.retried' | 'file.cancelled' | 'file.dismissed'; id: string };

/** A second file is read while a scan takes its time. */
const FILES_AT_ONCE = 2;
const MAY_RETRY: FileState[] = ['needsPassword', 'needsDateOrder', 'failed', 'cancelled'];
const MAY_CANCEL: FileState[] = ['queued', 'reading', 'needsPassword', 'needsDateOrder'];

const inState = (files: readonly FileStatus[], state: FileState): FileStatus[] =>
  files.filter((file) => file.state === state);

export const batchMachine = setup({
  types: { context: {} as { files: FileStatus[] }, events: {} as BatchEvent },
  actors: { readFile: fromCallback<AnyEventObject, { id: string }>(unprovided('readFile')) },
  actions: {
    stopReader: unprovided('stopReader'),
    moveFile: assign({
      files: ({ context }, { from, to }: { from: FileState[]; to: FileStatus }) =>
        context.files.map((file) => (file.id === to.id && from.includes(file.state) ? to : file)),
    }),
  },
  guards: {
    canStartFile: ({ context: { files } }) =>
      inState(files, 'queued').length > 0 && inState(files, 'reading').length < FILES_AT_ONCE,
    hasWork: ({ context: { files } }) => inState(files, 'queued').length > 0,
    isFinished: ({ context: { files } }) => inState(files, 'reading').length === 0,
  },
  // The models take a while to load and hundreds of megabytes to keep, so they wait a little for more files.
  delays: { readerRest: 30_000 },
}).createMachine({
  id: 'statementBatch',
  context: { files: [] },
  initial: 'idle',
  on: {
    'files.added': {
      actions: assign({
        files: ({ context, event }) => [
          ...context.files,
          ...event.ids.map((id): FileStatus => ({ id, state: 'queued' })),
        ],
      }),
    },
    'file.progressed': {
      actions: {
        type: 'moveFile',
        params: ({ event: { id, progress } }) => ({ from: ['reading'], to: { id, state: 'reading', progress } }),
      },
    },
    'file.settled': {
      actions: enqueueActions(({ enqueue, event: { id, outcome } }) => {
        enqueue.stopChild(id);
        enqueue({ type: 'moveFile', params: { from: ['reading'], to: { id, state: outcome } } });
      }),
    },
    'file.retried': {
      actions: { type: 'moveFile', params: ({ event: { id } }) => ({ from: MAY_RETRY, to: { id, state: 'queued' } }) },
    },
    'file.cancelled': {
      actions: enqueueActions(({ enqueue, event: { id } }) => {
        enqueue.stopChild(id);
        enqueue({ type: 'moveFile', params: { from: MAY_CANCEL, to: { id, state: 'cancelled' } } });
      }),
    },
    'file.dismissed': {
      actions: enqueueActions(({ enqueue, context, event: { id } }) => {
        enqueue.stopChild(id);
        enqueue.assign({ files: context.files.filter((file) => file.id !== id) });
      }),
    },
  },
  states: {
    idle: { always: { guard: 'hasWork', target: 'reading' } },
    reading: {
      always: [
        {
          guard: 'canStartFile',
          actions: enqueueActions(({ enqueue, context }) => {
            const id = inState(context.files, 'queued')[0]?.id ?? '';
            enqueue({ type: 'moveFile', params: { from: ['queued'], to: { id, state: 'reading' } } });
            enqueue.spawnChild('readFile', { id, input: { id } });
          }),
        },
        { guard: 'isFinished', target: 'resting' },
      ],
    },
    resting: {
      always: { guard: 'hasWork', target: 'reading' },
      after: { readerRest: { target: 'idle', actions: 'stopReader' } },
    },
  },
});

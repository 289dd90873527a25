import { assign, fromPromise, setup } from 'xstate';
import { unprovided } from '@/shared/lib/machines';
import type { ReadProgress } from '@/shared/lib/page-reader';

export type Verdict = 'read' | 'locked' | 'refused';

type IntakeEvent =
  | { type: 'file.chosen' }
  | { type: 'password.entered' }
  | { type: 'page.read'; progress: ReadProgress }
  | { type: 'retry.requested' }
  | { type: 'cancel.requested' };

const verdictIs = (expected: Verdict) =>
  ({
    type: 'verdictIs',
    params: ({ event }: { event: { output: Verdict } }) => ({ expected, verdict: event.output }),
  }) as const;

/** A report's way from a file to a saved review. The file, its name and what was read stay outside the machine. */
export const intakeMachine = setup({
  types: { context: {} as { progress: ReadProgress | null }, events: {} as IntakeEvent },
  actors: {
    readFile: fromPromise<Verdict>(unprovided('readFile')),
    saveReview: fromPromise<boolean>(unprovided('saveReview')),
  },
  guards: { verdictIs: (_, { expected, verdict }: Record<'expected' | 'verdict', Verdict>) => verdict === expected },
}).createMachine({
  id: 'intake',
  context: { progress: null },
  initial: 'idle',
  on: { 'cancel.requested': '.idle' },
  states: {
    idle: { on: { 'file.chosen': 'reading' } },
    reading: {
      entry: assign({ progress: null }),
      on: { 'page.read': { actions: assign({ progress: ({ event }) => event.progress }) } },
      invoke: {
        src: 'readFile',
        onDone: [
          { guard: verdictIs('read'), target: 'saving' },
          { guard: verdictIs('locked'), target: 'locked' },
          { target: 'refused' },
        ],
      },
    },
    locked: { on: { 'password.entered': 'reading' } },
    refused: { on: { 'file.chosen': 'reading' } },
    saving: {
      invoke: {
        src: 'saveReview',
        onDone: [{ guard: ({ event }) => event.output, target: 'saved' }, { target: 'unsaved' }],
      },
    },
    // What was read is kept, so a scan needn't be read twice.
    unsaved: { on: { 'retry.requested': 'saving' } },
    saved: { type: 'final' },
  },
});

import { createContext, use } from 'react';
import type { ActorOptions, AnyActorLogic } from 'xstate';

export type SharedActorOptions = Pick<ActorOptions<AnyActorLogic>, 'clock' | 'inspect'>;

export const ActorOptionsContext = createContext<SharedActorOptions>({});

/** The app's clock and inspector, for a machine that a component starts: `useActorRef(machine, useActorOptions())`. */
export const useActorOptions = (): SharedActorOptions => use(ActorOptionsContext);

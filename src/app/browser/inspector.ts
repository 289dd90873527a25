import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { SharedActorOptions } from '@/shared/lib/machines';

/** Counters that explain a machine's behaviour. Nothing else of a context is shown. */
const SHOWN_CONTEXT = ['recoveryAttempts', 'isPausing', 'expiresIn', 'expiresAt', 'minutes'];

function outlineOf(snapshot: { status?: string; value?: unknown; context?: unknown }): object {
  const { status, value, context } = snapshot;
  const shown = Object.entries(context ?? {}).filter(
    ([name, held]) => SHOWN_CONTEXT.includes(name) && (typeof held === 'number' || typeof held === 'boolean'),
  );
  return { status, value, context: Object.fromEntries(shown) };
}

/** Rebuilds a message from a list of what may leave: the sanitize options would still let input and output through. */
function allowListed(event: StatelyInspectionEvent): StatelyInspectionEvent {
  const { type, _version, id, createdAt, sessionId, rootId } = event;
  return {
    type,
    _version,
    id,
    createdAt,
    sessionId,
    rootId,
    ...(event.type === '@xstate.actor' && { name: event.name, parentId: event.parentId, definition: event.definition }),
    ...(event.type === '@xstate.event' && { sourceId: event.sourceId }),
    ...('event' in event && { event: { type: event.event.type } }),
    ...('snapshot' in event && { snapshot: outlineOf(event.snapshot) }),
  } as StatelyInspectionEvent;
}

/** The inspector is a hosted page, so it is sent the names of states and events, and never what they carry. */
export const openInspector = (opener: Window = window): SharedActorOptions['inspect'] =>
  createBrowserInspector({ serialize: allowListed, window: opener }).inspect;

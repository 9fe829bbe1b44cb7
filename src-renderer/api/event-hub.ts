import type { Event } from '@core/protocol/messages';

type Listener = (event: Event) => void;

/** Passes events to every listener, and keeps those that come while there is none. */
export function createEventHub(): { emit: Listener; listen: (listener: Listener) => () => void } {
  const listeners = new Set<Listener>();
  const waiting: Event[] = [];

  function emit(event: Event): void {
    if (listeners.size === 0) waiting.push(event);
    for (const listener of listeners) listener(event);
  }

  function listen(listener: Listener): () => void {
    listeners.add(listener);
    // Not at once, so that all who start listening in the same turn hear them.
    queueMicrotask(() => waiting.splice(0).forEach(emit));
    return () => void listeners.delete(listener);
  }

  return { emit, listen };
}

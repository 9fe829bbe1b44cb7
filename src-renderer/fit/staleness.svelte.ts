const GRACE_MS = 300;

export interface Showing {
  /** What is shown. While a control moves, each result is old on arrival, but the next follows at once. */
  shown: object | null;
  current: boolean;
  busy: boolean;
}

/** Whether to mark a result as old: only if the new one is not there at once, since marking repaints much. */
export function watchStaleness(showing: () => Showing): () => boolean {
  const { shown, current, busy } = $derived(showing());
  const waitingOn = $derived(current ? null : shown);
  let overdue = $state.raw<object | null>(null);
  $effect(() => {
    const old = waitingOn;
    const timer = setTimeout(() => (overdue = old), old ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  });
  return () => !current && (!busy || overdue === shown);
}

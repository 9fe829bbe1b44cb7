/** Holds back work that can wait, so that it does not take the cores from a slider's next move. */

/** A hand that still holds a slider is likely to move it again. */
const HELD_MS = 600;

const waiting = new Set<() => void>();
let isHeld = false;

/** Call it as a pointer takes hold of a slider and lets go. */
export function holdSlider(held: boolean): void {
  isHeld = held;
  if (!held) for (const start of [...waiting]) start();
}

/** Resolves once no slider is held, or after `mostMs` all the same. */
export const afterDrag = (mostMs: number): Promise<void> =>
  new Promise((resolve) => afterRest(0, resolve, mostMs));

/** Runs `work` after a rest: a longer one while a slider is held, which letting go ends. Gives its cancel. */
export function afterRest(restMs: number, work: () => void, heldMs = HELD_MS): () => void {
  let timer = setTimeout(() => {
    if (!isHeld) return work();
    waiting.add(start);
    timer = setTimeout(start, heldMs - restMs);
  }, restMs);
  function cancel(): void {
    clearTimeout(timer);
    waiting.delete(start);
  }
  function start(): void {
    cancel();
    work();
  }
  return cancel;
}

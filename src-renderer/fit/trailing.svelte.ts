import type { Fitted } from './drawing.svelte';

/** The latest fit, one frame late, so that laying out its numbers does not hold up its picture. */
export function trailFit(latest: () => Fitted | null): () => Fitted | null {
  let framed = $state.raw(latest());
  $effect(() => {
    const fitted = latest();
    // Never cancelled, or the numbers would stand still while fits come quickly.
    requestAnimationFrame(() => setTimeout(() => (framed = fitted)));
  });
  return () => (framed?.request.problem === latest()?.request.problem ? framed : latest());
}

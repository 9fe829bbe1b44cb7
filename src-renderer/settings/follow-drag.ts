/** The thumb's width in base.css. Its centre stops half of that short of each end. */
const THUMB = 14;

/**
 * Gives a slider's position as soon as the mouse moves, where the browser can tell. Its own `input` event waits
 * for the next frame, and then has the last word. Call it on `pointerdown`.
 */
export function followDrag(
  { currentTarget: slider, pointerType, button }: PointerEvent & { currentTarget: HTMLInputElement },
  onmove: (position: number) => void,
): void {
  if (pointerType !== 'mouse' || button !== 0) return;
  const { left, width } = slider.getBoundingClientRect();
  const drag = new AbortController();
  const { signal } = drag;
  function follow(event: Event): void {
    const { clientX, buttons } = event as PointerEvent;
    if (!(buttons & 1) || !slider.isConnected) return drag.abort();
    const fraction = Math.min(1, Math.max(0, (clientX - left - THUMB / 2) / (width - THUMB)));
    const position = Math.round(fraction * Number(slider.max));
    if (position !== slider.valueAsNumber) onmove(position);
  }
  addEventListener('pointerrawupdate', follow, { signal });
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => drag.abort(), { signal });
}

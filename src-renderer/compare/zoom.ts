/** The part of the plots in view, in fractions of their whole, so that it suits every panel's axes. */
import type { Gesture } from '../charts/gestures';

type Span = [min: number, max: number];
export interface Window {
  x: Span;
  y: Span;
}

export const WHOLE: Window = { x: [0, 1], y: [0, 1] };

const NARROWEST = 1e-3;
const WIDEST = 8;

function movedSpan([min, max]: Span, factor: number, anchor: number, shift: number): Span {
  const start = min + (anchor + shift) * (max - min) - anchor * factor * (max - min);
  return [start, start + factor * (max - min)];
}

/** Zooming keeps the place under the anchor still. */
export function moved(
  { x, y }: Window,
  { factor = 1, anchor = [0.5, 0.5], shift = [0, 0] }: Gesture,
): Window {
  const width = x[1] - x[0];
  const allowed = Math.min(WIDEST, Math.max(NARROWEST, width * factor)) / width;
  return { x: movedSpan(x, allowed, anchor[0], shift[0]), y: movedSpan(y, allowed, anchor[1], shift[1]) };
}

/** In the units of `home`. The upright side of a strip is only jitter, and never moves. */
export function windowIn(home: Window, zoom: Window, isStrip: boolean): Window {
  const part = ([min, max]: Span, [from, to]: Span): Span => [
    min * (1 - from) + max * from,
    min * (1 - to) + max * to,
  ];
  return { x: part(home.x, zoom.x), y: isStrip ? home.y : part(home.y, zoom.y) };
}

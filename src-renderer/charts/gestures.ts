/** Zooming and panning by wheel, drag and keys. Places are fractions of the plot, from its bottom left. */
import type { ChartArea } from 'chart.js';

export interface Gesture {
  /** Multiplies the span of each axis: below 1 zooms in. */
  factor?: number;
  anchor?: [number, number];
  /** How far the view moves. */
  shift?: [number, number];
}

export const ZOOM_IN: Gesture = { factor: 0.8 };
export const ZOOM_OUT: Gesture = { factor: 1.25 };

const STEP = 0.1;
const PIXELS_PER_LINE = 16;
const ZOOMS: Record<string, Gesture | undefined> = { '+': ZOOM_IN, '=': ZOOM_IN, '-': ZOOM_OUT };
const PANS: Record<string, Gesture | undefined> = {
  ArrowLeft: { shift: [-STEP, 0] },
  ArrowRight: { shift: [STEP, 0] },
  ArrowUp: { shift: [0, STEP] },
  ArrowDown: { shift: [0, -STEP] },
};

/** Null returns to the whole plot; undefined is a key that means nothing here. */
export function keyGesture({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): Gesture | null | undefined {
  if (ctrlKey || metaKey) return undefined;
  return key === '0' ? null : (ZOOMS[key] ?? (shiftKey ? PANS[key] : undefined));
}

export function wheelGesture({ deltaY, deltaMode, offsetX, offsetY }: WheelEvent, area: ChartArea): Gesture {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * PIXELS_PER_LINE;
  return {
    factor: Math.exp(Math.max(-0.5, Math.min(0.5, pixels / 500))),
    anchor: [(offsetX - area.left) / area.width, (area.bottom - offsetY) / area.height],
  };
}

/** The plot follows the pointer, so the view moves against it. */
export const dragGesture = (right: number, down: number, area: ChartArea): Gesture => ({
  shift: [-right / area.width, down / area.height],
});

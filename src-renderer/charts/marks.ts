import { CIRCLE } from '@core/views/palette';
import type { PlotPoints, Sheet } from './plot';

export interface Mark {
  /** An SVG path about the origin, of radius 1. */
  shape: string;
  radius: number;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  opacity?: number;
}

/** Points shrink as they crowd. */
export const pointRadius = (count: number, { area }: Sheet): number =>
  Math.min(4, Math.max(1.8, 0.14 * Math.sqrt((area.width * area.height) / count)));

/** A mark drawn once, at the screen's resolution: stamping it is several times quicker than tracing it. */
function renderStamp(mark: Mark, pixelRatio: number): OffscreenCanvas {
  const { shape, radius, fill, stroke, strokeWidth = 1, opacity = 1 } = mark;
  const half = Math.ceil((radius * 1.6 + strokeWidth) * pixelRatio);
  const stamp = new OffscreenCanvas(2 * half, 2 * half);
  const context = stamp.getContext('2d');
  if (!context) return stamp;
  const path = new Path2D(shape);
  context.setTransform(radius * pixelRatio, 0, 0, radius * pixelRatio, half, half);
  context.globalAlpha = opacity;
  if (stroke) {
    Object.assign(context, { strokeStyle: stroke, lineWidth: strokeWidth / radius, lineJoin: 'round' });
    context.stroke(path);
  }
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  return stamp;
}

const MOST_STAMPS = 500;
const keptStamps = new Map<string, OffscreenCanvas>();

function stampOf(mark: Mark, pixelRatio: number): OffscreenCanvas {
  if (keptStamps.size >= MOST_STAMPS) keptStamps.clear();
  const key = JSON.stringify([mark, pixelRatio]);
  const stamp = keptStamps.get(key) ?? renderStamp(mark, pixelRatio);
  keptStamps.set(key, stamp);
  return stamp;
}

/** Draws each point with the mark of its kind. A kind without a mark is skipped. */
export function paintMarks(
  sheet: Sheet,
  points: PlotPoints,
  kindOf: (index: number) => number,
  markOf: (kind: number) => Mark | null,
): void {
  const { context } = sheet;
  const pixelRatio = context.getTransform().a;
  const stamps = new Map<number, OffscreenCanvas | null>();
  context.save();
  context.resetTransform();
  for (let index = 0; index < points.rows.length; index++) {
    const kind = kindOf(index);
    if (!stamps.has(kind)) {
      const mark = markOf(kind);
      stamps.set(kind, mark && stampOf(mark, pixelRatio));
    }
    const stamp = stamps.get(kind);
    if (!stamp) continue;
    const left = Math.round(sheet.x(points.x[index]) * pixelRatio) - stamp.width / 2;
    const top = Math.round(sheet.y(points.y[index]) * pixelRatio) - stamp.height / 2;
    context.drawImage(stamp, left, top);
  }
  context.restore();
}

/** Points all of one kind, as translucent dots. */
export function paintDots(sheet: Sheet, points: PlotPoints, fill: string): void {
  const radius = pointRadius(points.rows.length, sheet);
  const opacity = points.rows.length > 400 ? 0.5 : 0.75;
  paintMarks(
    sheet,
    points,
    () => 0,
    () => ({ shape: CIRCLE, radius, fill, opacity }),
  );
}

export interface Stroke {
  colour: string;
  width: number;
  dash?: number[];
  opacity?: number;
}

/** Strokes lines given in pixels. */
export function paintLines({ context }: Sheet, lines: number[][][], stroke: Stroke): void {
  context.save();
  Object.assign(context, { strokeStyle: stroke.colour, lineWidth: stroke.width, lineJoin: 'round' });
  context.globalAlpha = stroke.opacity ?? 1;
  context.setLineDash(stroke.dash ?? []);
  context.beginPath();
  for (const line of lines)
    line.forEach(([x, y], index) => (index ? context.lineTo(x, y) : context.moveTo(x, y)));
  context.stroke();
  context.restore();
}

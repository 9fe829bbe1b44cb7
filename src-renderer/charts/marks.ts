import { CIRCLE } from '@core/views/palette';
import type { PlotPoints, Sheet } from './plot';
import { inkOf, paintLayer, stampInk, type Ink } from './stamp-layer';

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

interface Stamp {
  image: ImageBitmap;
  ink: Ink;
}

/** A mark drawn once, at the screen's resolution: stamping it is several times quicker than tracing it. */
function renderStamp(mark: Mark, pixelRatio: number): Stamp | null {
  const { shape, radius, fill, stroke, strokeWidth = 1, opacity = 1 } = mark;
  const half = Math.ceil((radius * 1.6 + strokeWidth) * pixelRatio);
  const stamp = new OffscreenCanvas(2 * half, 2 * half);
  const context = stamp.getContext('2d', { willReadFrequently: true });
  if (!context) return null;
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
  return { ink: inkOf(context.getImageData(0, 0, 2 * half, 2 * half)), image: stamp.transferToImageBitmap() };
}

const MOST_STAMPS = 500;
const keptStamps = new Map<string, Stamp | null>();

function stampOf(mark: Mark, pixelRatio: number): Stamp | null {
  if (keptStamps.size >= MOST_STAMPS) keptStamps.clear();
  const key = JSON.stringify([mark, pixelRatio]);
  const stamp = keptStamps.get(key) ?? renderStamp(mark, pixelRatio);
  keptStamps.set(key, stamp);
  return stamp;
}

/** One pass over the points. A kind without a mark is skipped. */
export type MarkPass = [kindOf: (index: number) => number, markOf: (kind: number) => Mark | null];

/** A point's canvas calls cost as much as this many pixels of a layer. */
const PIXELS_A_POINT = 7000;

/** Draws each point with the mark of its kind, each pass over the one before. */
export function paintPasses(sheet: Sheet, points: PlotPoints, passes: MarkPass[]): void {
  const { context } = sheet;
  const pixelRatio = context.getTransform().a;
  function placeEach(place: (stamp: Stamp, left: number, top: number) => void): void {
    for (const [kindOf, markOf] of passes) {
      const stamps = new Map<number, Stamp | null>();
      for (let index = 0; index < points.rows.length; index++) {
        const kind = kindOf(index);
        let stamp = stamps.get(kind);
        if (stamp === undefined) {
          const mark = markOf(kind);
          stamp = mark && stampOf(mark, pixelRatio);
          stamps.set(kind, stamp);
        }
        if (!stamp) continue;
        const left = Math.round(sheet.x(points.x[index]) * pixelRatio) - stamp.ink.size / 2;
        const top = Math.round(sheet.y(points.y[index]) * pixelRatio) - stamp.ink.size / 2;
        place(stamp, left, top);
      }
    }
  }
  context.save();
  context.resetTransform();
  if (points.rows.length * PIXELS_A_POINT < context.canvas.width * context.canvas.height) {
    placeEach(({ image }, left, top) => context.drawImage(image, left, top));
  } else {
    paintLayer(context, (pixels, width) =>
      placeEach(({ ink }, left, top) => stampInk(pixels, width, ink, left, top)),
    );
  }
  context.restore();
}

export const paintMarks = (sheet: Sheet, points: PlotPoints, ...pass: MarkPass): void =>
  paintPasses(sheet, points, [pass]);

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

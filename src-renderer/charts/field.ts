/** Paints the model's part of a picture: regions, a surface or a curve. */
import type { Picture } from '@core/views/picture';
import type { ChartTheme } from './chart-theme';
import {
  chanceLines,
  isolines,
  leadLines,
  presentLabels,
  type Line,
  type Regions,
} from '@core/views/contours';
import { paintLines, type Stroke } from './marks';
import { BAND_OPACITY, ON_RAMP, parseHex, rampColour, type Rgb } from '@core/views/palette';
import type { Sheet } from './plot';

type Field<Kind> = Extract<Picture['field'], { kind: Kind }>;
type Painter = (sheet: Sheet) => void;

const SURFACE_BANDS = 10;
const FINE_CURVE_NODES = 720;

/** Shared by all plots: making a canvas costs more than painting it. */
let raster: OffscreenCanvas | undefined;
let halfSized: OffscreenCanvas | undefined;

/** In pixels. Between nodes this far apart, colour changes too slowly for blocks of two pixels to show. */
const WIDE_CELL = 8;

/** Smoothing costs five times as much as copying, so a coarse raster is smoothed to half its size and doubled. */
function smoothHalfway(source: OffscreenCanvas, width: number, height: number): OffscreenCanvas {
  halfSized ??= new OffscreenCanvas(1, 1);
  Object.assign(halfSized, { width: Math.ceil(width / 2), height: Math.ceil(height / 2) });
  halfSized.getContext('2d')?.drawImage(source, 0, 0, halfSized.width, halfSized.height);
  return halfSized;
}

/** Stretches one pixel a node over the plot, smoothly, with the outer nodes on its edges. */
export function paintRaster(
  { context, area }: Sheet,
  columns: number,
  rows: number,
  pixels: Uint8ClampedArray<ArrayBuffer>,
) {
  // A map has no ground.
  if (pixels.length === 0) return;
  raster ??= new OffscreenCanvas(columns, rows);
  Object.assign(raster, { width: columns, height: rows });
  raster.getContext('2d')?.putImageData(new ImageData(pixels, columns, rows), 0, 0);
  const [across, up] = [area.width / (columns - 1), area.height / (rows - 1)];
  const ratio = context.getTransform().a;
  // A field that has been zoomed into is mostly out of sight.
  const isCoarse =
    Math.min(across, up) * ratio >= WIDE_CELL &&
    area.width * ratio <= context.canvas.width &&
    area.height * ratio <= context.canvas.height;
  const image = isCoarse ? smoothHalfway(raster, columns * across * ratio, rows * up * ratio) : raster;
  context.save();
  context.imageSmoothingEnabled = !isCoarse;
  context.translate(area.left, area.bottom);
  context.scale(across, -up);
  context.drawImage(image, -0.5, -0.5, columns, rows);
  context.restore();
}

export function paintGridLines(sheet: Sheet, lines: Line[], stroke: Stroke): void {
  const { left, bottom, width, height } = sheet.area;
  paintLines(
    sheet,
    lines.map((line) => line.map(([x, y]) => [left + x * width, bottom - y * height])),
    stroke,
  );
}

export function setPixel(pixels: Uint8ClampedArray, node: number, colour: Rgb, opacity: number): void {
  pixels[4 * node] = colour[0];
  pixels[4 * node + 1] = colour[1];
  pixels[4 * node + 2] = colour[2];
  pixels[4 * node + 3] = 255 * opacity;
}

/** The tint deepens with the winner's lead, so doubtful ground is pale. */
export function regionsPainter(field: Regions, margins: boolean, theme: ChartTheme): Painter {
  const colours = theme.classes.map(parseHex);
  const pixels = new Uint8ClampedArray(4 * field.labels.length);
  const { chances, leads } = field;
  field.labels.forEach((label, node) =>
    setPixel(
      pixels,
      node,
      colours[label % colours.length],
      chances ? 0.3 * chances[node] ** 3 : 0.05 + 0.2 * Math.tanh(leads[node] * 0.8),
    ),
  );
  const isPatchwork = presentLabels(field).length > 5;
  const boundary = leadLines(field, 0);
  const marginLines = margins ? (chances ? chanceLines(field) : leadLines(field, 1)) : [];
  return (sheet) => {
    paintRaster(sheet, field.columns, field.rows, pixels);
    paintGridLines(sheet, marginLines, { colour: theme.inkFaint, width: 1, dash: [5, 4] });
    paintGridLines(
      sheet,
      boundary,
      isPatchwork ? { colour: theme.inkSoft, width: 0.75 } : { colour: theme.ink, width: 1.5 },
    );
  };
}

export function surfacePainter(field: Field<'surface'>, span: [number, number]): Painter {
  const pixels = new Uint8ClampedArray(4 * field.values.length);
  field.values.forEach((value, node) => setPixel(pixels, node, rampColour(value, span), 1));
  const [low, high] = span;
  const lines = Array.from({ length: SURFACE_BANDS + 1 }, (_, band) =>
    isolines(field, field.values, low + ((high - low) * band) / SURFACE_BANDS),
  ).flat();
  return (sheet) => {
    paintRaster(sheet, field.columns, field.rows, pixels);
    paintGridLines(sheet, lines, { colour: ON_RAMP, width: 1, opacity: 0.25 });
  };
}

function curveLine(sheet: Sheet, values: Float64Array): Line {
  const { left, width } = sheet.area;
  return Array.from(values, (value, node) => [left + (width * node) / (values.length - 1), sheet.y(value)]);
}

export function bandsPainter(
  { bands = [], samples = [] }: Field<'curve'>,
  withSamples: boolean,
  theme: ChartTheme,
): Painter {
  const colour = theme.classes[1];
  return (sheet) => {
    const { context } = sheet;
    for (const { kind, lower, upper } of bands) {
      const edges = [curveLine(sheet, lower), curveLine(sheet, upper).reverse()];
      context.save();
      context.beginPath();
      for (const [x, y] of edges.flat()) context.lineTo(x, y);
      Object.assign(context, { fillStyle: colour, globalAlpha: BAND_OPACITY[kind] }).fill();
      context.restore();
      if (kind === 'tube') paintLines(sheet, edges, { colour, width: 1, dash: [5, 4] });
    }
    const lines = withSamples ? samples.map((sample) => curveLine(sheet, sample)) : [];
    paintLines(sheet, lines, { colour: theme.inkSoft, width: 0.75, opacity: 0.55 });
  };
}

export function curvePainter(
  { values }: Field<'curve'>,
  theme: ChartTheme,
  colour = theme.classes[1],
): Painter {
  return (sheet) => {
    const line = curveLine(sheet, values);
    // A thick line would smear many short seasons into one, and hide the rows.
    const isFine = values.length > FINE_CURVE_NODES;
    if (!isFine) paintLines(sheet, [line], { colour: theme.surface, width: 5, opacity: 0.7 });
    paintLines(sheet, [line], { colour, width: isFine ? 1.25 : 2.5 });
  };
}

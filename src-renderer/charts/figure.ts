/** A plot as an image that stands on its own: solid background, title, legend and caption. */
import { shorten } from '../ui/format';
import type { ChartTheme } from './chart-theme';
import type { Plot } from './plot';
import { createPlotChart } from './plot-chart';

/** A mark, which is filled if it has a colour and otherwise drawn in ink, or a scale of colours. */
export type LegendEntry = { label: string } & (
  { shape: string; colour?: string; radius?: number } | { ramp: readonly string[]; low: string; high: string }
);

export interface FigureText {
  title: string;
  legend?: LegendEntry[];
  caption?: string;
}

/** Pixels of a saved image for each pixel of its layout. */
const SCALE = 2;
const MARGIN = 24;
const LINE = 20;
const RAMP_WIDTH = 144;

/** A canvas of that size in layout pixels, ready for 12-pixel text. */
export function blankImage(width: number, height: number, theme: ChartTheme): CanvasRenderingContext2D {
  const size = { width: Math.ceil(width * SCALE), height: Math.ceil(height * SCALE) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  if (!context) throw new Error('there is no memory for an image of this size');
  context.scale(SCALE, SCALE);
  return Object.assign(context, { font: `12px ${theme.font}`, textBaseline: 'middle', fillStyle: theme.ink });
}

/** A plot drawn afresh for saving, whatever the size of the window. */
export function plotImage(plot: Plot, width = 760, height = 540): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const chart = createPlotChart(canvas, () => {});
  chart.show({ ...plot, options: { ...plot.options, responsive: false, devicePixelRatio: SCALE } });
  // Ending a chart wipes its canvas.
  const copy = Object.assign(document.createElement('canvas'), {
    width: canvas.width,
    height: canvas.height,
  });
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  chart.destroy();
  return copy;
}

/** Something to set in a line, drawn from the origin rightwards. */
interface Piece {
  width: number;
  paint(context: CanvasRenderingContext2D): void;
}

function textPiece(ruler: CanvasRenderingContext2D, text: string, font: string, colour: string): Piece {
  ruler.font = font;
  return {
    width: ruler.measureText(text).width,
    paint: (context) => Object.assign(context, { font, fillStyle: colour }).fillText(text, 0, 0),
  };
}

const joined = (pieces: Piece[], gap: number): Piece => ({
  width: pieces.reduce((sum, { width }) => sum + width + gap, -gap),
  paint(context) {
    for (const piece of pieces) {
      context.save();
      piece.paint(context);
      context.restore();
      context.translate(piece.width + gap, 0);
    }
  },
});

function legendPiece(entry: LegendEntry, text: (text: string) => Piece, theme: ChartTheme): Piece {
  const label = text(shorten(entry.label, 60));
  if ('ramp' in entry) {
    const paint = (context: CanvasRenderingContext2D) => {
      const fillStyle = context.createLinearGradient(0, 0, RAMP_WIDTH, 0);
      entry.ramp.forEach((colour, stop) => fillStyle.addColorStop(stop / (entry.ramp.length - 1), colour));
      Object.assign(context, { fillStyle }).fillRect(0, -4, RAMP_WIDTH, 8);
    };
    return joined([label, text(entry.low), { width: RAMP_WIDTH, paint }, text(entry.high)], 8);
  }
  const { shape, colour, radius = 4 } = entry;
  const paint = (context: CanvasRenderingContext2D) => {
    context.transform(radius, 0, 0, radius, 7, 0);
    Object.assign(context, { fillStyle: colour, strokeStyle: theme.ink, lineWidth: 1.3 / radius });
    if (colour) context.fill(new Path2D(shape));
    else context.stroke(new Path2D(shape));
  };
  return joined([{ width: 14, paint }, label], 4);
}

/** Breaks pieces into lines that fit the width. */
function wrapped(pieces: Piece[], gap: number, width: number): Piece[] {
  const lines: Piece[][] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && joined([...last, piece], gap).width <= width) last.push(piece);
    else lines.push([piece]);
  }
  return lines.map((line) => joined(line, gap));
}

export function figureImage(
  body: HTMLCanvasElement,
  { title, legend = [], caption = '' }: FigureText,
  theme: ChartTheme,
): HTMLCanvasElement {
  const bodyWidth = body.clientWidth || body.width / SCALE;
  const bodyHeight = (bodyWidth * body.height) / body.width;
  const width = Math.max(bodyWidth, 420);
  const ruler = blankImage(1, 1, theme);
  const text = (size: string, colour: string) => (words: string) =>
    textPiece(ruler, words, `${size} ${theme.font}`, colour);
  const words = (sentence: string) => sentence.match(/\S{1,40}/g) ?? [];
  const keys = legend.map((entry) => legendPiece(entry, text('12px', theme.ink), theme));
  const titleLines = wrapped(words(title).map(text('600 15px', theme.ink)), 4, width);
  const keyLines = wrapped(keys, 16, width);
  const captionLines = wrapped(words(caption).map(text('12px', theme.inkFaint)), 3.4, width);

  const keysTop = MARGIN + LINE * titleLines.length + 8;
  const bodyTop = keysTop + LINE * keyLines.length + 8;
  const captionTop = bodyTop + bodyHeight + 8;
  const context = blankImage(width + 2 * MARGIN, captionTop + LINE * captionLines.length + 16, theme);
  context.fillStyle = theme.surface;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.drawImage(body, MARGIN + Math.floor((width - bodyWidth) / 2), bodyTop, bodyWidth, bodyHeight);
  const set = (lines: Piece[], top: number) =>
    lines.forEach((line, index) => {
      context.setTransform(SCALE, 0, 0, SCALE, SCALE * MARGIN, SCALE * (top + LINE * (index + 0.5)));
      line.paint(context);
    });
  set(titleLines, MARGIN);
  set(keyLines, keysTop);
  set(captionLines, captionTop);
  return context.canvas;
}

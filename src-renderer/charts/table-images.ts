/** Images of the charts that the window lays out as tables. */
import type { Interval } from '@core/selection/evaluation';
import { formatCount, formatValue, shorten } from '../ui/format';
import type { ChartTheme } from './chart-theme';
import { blankImage, type LegendEntry } from './figure';
import { classShape } from '@core/views/palette';
import { extent } from '@core/views/extent';

export interface Bar {
  name: string;
  value: number;
  interval?: Interval;
}

export const MOST_IMAGE_BARS = 50;
export const MOST_MATRIX_CLASSES = 60;

/** The bars' span, which always holds zero, as shares of a track. */
export function barScale(bars: Bar[]): (value: number) => number {
  const [low, high] = extent([0], ...bars.map(({ value, interval }) => [value, ...(interval ?? [])]));
  return (value) => (value - low) / (high - low || 1);
}

export const swatch = (label: string, colour: string): LegendEntry => ({
  label,
  shape: classShape(2),
  colour,
});

const widest = (names: string[], theme: ChartTheme): number => {
  const ruler = blankImage(1, 1, theme);
  return Math.ceil(Math.max(0, ...names.map((name) => ruler.measureText(name).width)));
};

export function barsImage(all: Bar[], theme: ChartTheme, format = (value: number) => formatValue(value, 3)) {
  const bars = all.slice(0, MOST_IMAGE_BARS);
  const names = bars.map(({ name }) => shorten(name, 40));
  const [width, pitch, left] = [760, 24, widest(names, theme) + 16];
  const share = barScale(bars);
  const x = (value: number) => Math.round(left + share(value) * (width - left - 80));
  const context = blankImage(width, pitch * Math.max(1, bars.length), theme);
  context.fillStyle = theme.lineStrong;
  context.fillRect(x(0), 0, 1, pitch * bars.length);
  bars.forEach(({ value, interval }, index) => {
    const middle = pitch * (index + 0.5);
    context.fillStyle = theme.classes[value < 0 ? 1 : 0];
    context.fillRect(x(0), middle - 6, x(value) - x(0), 12);
    context.fillStyle = theme.ink;
    if (interval) context.fillRect(x(interval[0]), middle - 0.75, x(interval[1]) - x(interval[0]), 1.5);
    Object.assign(context, { textAlign: 'left' }).fillText(names[index], 0, middle);
    Object.assign(context, { textAlign: 'right' }).fillText(format(value), width, middle);
  });
  return context.canvas;
}

/** A cell's opacity. The square root keeps a few errors visible beside a full diagonal. */
export const cellTint = (count: number, rowTotal: number): number =>
  count && 0.06 + 0.3 * Math.sqrt(count / rowTotal);

export function confusionImage(confusion: number[][], classes: string[], theme: ChartTheme) {
  const names = classes.map((name) => shorten(name, 24));
  const nameWidth = widest(names, theme);
  const countWidth = widest([formatCount(Math.max(...confusion.flat()))], theme);
  const cell = Math.round(Math.max(countWidth + 8, Math.min(112, 480 / classes.length)));
  const upright = nameWidth > cell - 4;
  const [left, top, side] = [nameWidth + 36, (upright ? nameWidth : 12) + 36, cell * classes.length];
  const context = blankImage(left + side, top + side, theme);
  const write = (text: string, x: number, y: number, textAlign: CanvasTextAlign, turned = false) => {
    context.save();
    context.translate(x, y);
    if (turned) context.rotate(-Math.PI / 2);
    Object.assign(context, { textAlign }).fillText(text, 0, 0);
    context.restore();
  };

  context.fillStyle = theme.inkSoft;
  write('Predicted', left + side / 2, 8, 'center');
  write('Actual', 8, top + side / 2, 'center', true);
  names.forEach((name, index) => {
    const along = cell * (index + 0.5);
    write(name, left - 8, top + along, 'right');
    write(name, left + along, top - (upright ? 8 : 12), upright ? 'left' : 'center', upright);
  });
  confusion.forEach((row, actual) => {
    const total = row.reduce((sum, count) => sum + count, 0);
    row.forEach((count, predicted) => {
      const [x, y] = [left + cell * predicted, top + cell * actual];
      context.fillStyle = count ? theme.classes[actual === predicted ? 0 : 5] : theme.line;
      context.globalAlpha = cellTint(count, total) || 0.35;
      context.fillRect(x + 1, y + 1, cell - 2, cell - 2);
      Object.assign(context, { globalAlpha: 1, fillStyle: count ? theme.ink : theme.inkFaint });
      if (count || classes.length <= 10) write(formatCount(count), x + cell / 2, y + cell / 2, 'center');
    });
  });
  return context.canvas;
}

import { max, ticks } from 'd3-array';
import type { Scatter } from '@core/table/explore/scatter';
import { CIRCLE, RAMP, classColour, classShape, rampColour } from '@core/views/palette';
import type { ChartTheme } from '../charts/chart-theme';
import { blankImage, type LegendEntry } from '../charts/figure';
import { paintMarks, pointRadius, type Mark } from '../charts/marks';
import type { Sheet } from '../charts/plot';
import { formatValue, shorten } from '../ui/format';
import { BOTTOM, layOutPanels, LEFT, panelPoints, spanOf, type Panel } from './scatter-layout';

const BINS = 16;
const SHADES = 31;
const LETTER_WIDTH = 7;

export function scatterLegend({ classes, target, targets }: Scatter, theme: ChartTheme): LegendEntry[] {
  if (classes.length > 0)
    return classes.map((label, index) => ({
      label,
      shape: classShape(index),
      colour: classColour(theme, index),
    }));
  const [low, high] = spanOf(targets).map((end) => formatValue(end));
  return [{ label: target, ramp: RAMP, low, high }];
}

/** Stacked by class. */
function paintHistogram(
  { context, area, ...axes }: Sheet,
  values: Float64Array,
  scatter: Scatter,
  theme: ChartTheme,
) {
  const { classes, targets } = scatter;
  const [low, high] = spanOf(values);
  const bins = Array.from({ length: BINS }, () => new Array<number>(classes.length || 1).fill(0));
  values.forEach((value, at) => {
    const bin = Math.min(BINS - 1, Math.floor((BINS * (value - low)) / (high - low)));
    if (bin >= 0) bins[bin][classes.length > 0 ? targets[at] : 0]++;
  });
  const unit = (0.92 * area.height) / (max(bins, (bin) => bin.reduce((sum, count) => sum + count)) || 1);
  const width = (axes.x(high) - axes.x(low)) / BINS;
  bins.forEach((bin, index) => {
    let top = area.bottom;
    bin.forEach((count, label) => {
      top -= count * unit;
      context.fillStyle = classes.length > 0 ? classColour(theme, label) : theme.inkFaint;
      context.fillRect(axes.x(low) + index * width + 0.5, top, width - 1, count * unit);
    });
  });
}

function paintPoints(sheet: Sheet, panel: Panel, scatter: Scatter, theme: ChartTheme) {
  const { classes, targets, rows } = scatter;
  const [low, high] = spanOf(targets);
  const size = { radius: Math.min(3, pointRadius(rows.length, sheet)), opacity: 0.75 };
  const hasClasses = classes.length > 0;
  const kindOf = (at: number) =>
    hasClasses ? targets[at] : Math.round((SHADES * (targets[at] - low)) / (high - low));
  const markOf = (kind: number): Mark =>
    hasClasses
      ? { ...size, shape: classShape(kind), fill: classColour(theme, kind) }
      : {
          ...size,
          shape: CIRCLE,
          fill: `rgb(${rampColour(kind, [0, SHADES]).join()})`,
          stroke: theme.inkFaint,
          strokeWidth: 0.5,
        };
  paintMarks(sheet, panelPoints(scatter, panel), kindOf, markOf);
}

/** At least two, since one alone gives no scale. */
function tickValues(values: Float64Array, room: number): number[] {
  const choices = (room > 170 ? [4, 5] : [2, 3, 4]).map((count) => ticks(...spanOf(values), count));
  return choices.find(({ length }) => length > 1) ?? choices[0];
}

function twoLines(text: string, letters: number): string[] {
  if (text.length <= letters) return [text];
  const head = text.slice(0, letters + 1).match(/^.+[ _.-]/)?.[0] ?? text.slice(0, letters);
  return [head.trimEnd(), shorten(text.slice(head.length), letters)];
}

/** Ticks and names run down the first column and along the last row. */
function paintAxes(
  { context, area, ...axes }: Sheet,
  { across, up }: Panel,
  { columns }: Scatter,
  theme: ChartTheme,
) {
  const pen = (font: string, fillStyle: string, textAlign: CanvasTextAlign) =>
    Object.assign(context, { font: `${font} ${theme.font}`, fillStyle, textAlign });
  const marks = (column: number, room: number) => tickValues(columns[column].values, room);
  const letters = (room: number) => Math.max(4, Math.floor(room / LETTER_WIDTH));
  if (up === columns.length - 1) {
    pen('11px', theme.inkFaint, 'center');
    for (const tick of marks(across, area.width))
      context.fillText(formatValue(tick, 8), axes.x(tick), area.bottom + 11);
    pen('500 12px', theme.inkSoft, 'center');
    context.fillText(
      shorten(columns[across].label, letters(area.width)),
      area.left + area.width / 2,
      area.bottom + BOTTOM - 11,
    );
  }
  if (across > 0) return;
  pen('11px', theme.inkFaint, 'right');
  for (const tick of marks(up, area.height))
    context.fillText(formatValue(tick, 8), LEFT - 5, axes.y(tick), LEFT - 36);
  context.save();
  context.translate(8, area.top + area.height / 2);
  context.rotate(-Math.PI / 2);
  pen('500 12px', theme.inkSoft, 'center');
  twoLines(columns[up].label, letters(area.height)).forEach((line, index) =>
    context.fillText(line, 0, 14 * index),
  );
  context.restore();
}

export function scatterImage(
  scatter: Scatter,
  width: number,
  height: number,
  theme: ChartTheme,
): HTMLCanvasElement {
  const context = blankImage(width, height, theme);
  for (const panel of layOutPanels(scatter, width, height)) {
    const sheet = { ...panel, context };
    const { area, across, up } = panel;
    context.strokeStyle = theme.line;
    context.strokeRect(area.left + 0.5, area.top + 0.5, area.width - 1, area.height - 1);
    if (across === up) paintHistogram(sheet, scatter.columns[across].values, scatter, theme);
    else paintPoints(sheet, panel, scatter, theme);
    paintAxes(sheet, panel, scatter, theme);
  }
  return context.canvas;
}

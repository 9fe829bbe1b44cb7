/** What the held-out predictions look like. */
import { largest, sum } from '../../linalg/vectors';
import { counted } from '../../runtime/wording';
import type { PredictedRows, Validation } from '../../selection/evaluation';
import { extent, padded } from '../../views/extent';
import { formatCount, formatValue, shorten } from '../../views/format';
import { formatMetric } from '../../views/metric-text';
import { markup, type Content, type Markup } from '../markup';
import * as plot from './frame';
import type { Scale } from './frame';

/** With more classes than this, the matrix takes the page's width. */
export const FEW_CLASSES = 6;
const SMALLEST_LABELLED_TILE = 14;
const MOST_DESCRIBED = 10;

function describeConfusion(confusion: number[][], classes: string[]): string {
  const mistakes = confusion
    .flatMap((row, actual) => row.map((count, predicted) => ({ count, actual, predicted })))
    .filter(({ count, actual, predicted }) => count > 0 && actual !== predicted)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_DESCRIBED)
    .map(({ count, actual, predicted }) => `${count} ${classes[actual]} called ${classes[predicted]}`);
  const right = sum(confusion.map((row, label) => row[label]));
  const commonest = mistakes.length > 0 ? ` The commonest mistakes: ${mistakes.join('; ')}.` : '';
  return `Confusion matrix: ${formatCount(right)} of ${counted(sum(confusion.map(sum)), 'row')} are right.${commonest}`;
}

/** A tile deepens with its share of its row: blue on the diagonal, orange off it. */
export function confusionPlot(confusion: number[][], classes: string[]): Markup {
  const isFew = classes.length <= FEW_CLASSES;
  const { width } = isFew ? plot.HALF : plot.FULL;
  const names = classes.map((name) => shorten(name, 14));
  const nameRoom = plot.LETTER_WIDTH * largest(names.map(({ length }) => length));
  const left = 30 + nameRoom;
  const across = (width - left - 2) / classes.length;
  const turned = nameRoom > across;
  const bottom = 34 + (turned ? nameRoom : 8);
  const down = isFew ? (plot.HALF.height - 8 - bottom) / classes.length : Math.min(30, across);
  const [side, isLabelled] = [down * classes.length, across >= SMALLEST_LABELLED_TILE];
  const tiles = confusion.map((row, actual) => {
    const rows = sum(row);
    return row.map((count, predicted) => {
      if (count === 0 && !isFew) return null;
      const [x, y] = [predicted * across, actual * down];
      const colour = count === 0 ? '#666f7e' : plot.colourOf(actual === predicted ? 0 : 5);
      const opacity = count === 0 ? 0.05 : 0.12 + (0.38 * count) / rows;
      return markup`<rect x="${x}" y="${y}" width="${across * 0.98}" height="${down - across * 0.02}" fill="${colour}" opacity="${opacity}"/>${
        isLabelled &&
        markup`<text class="${count > 0 && 'count'}" x="${x + across / 2}" y="${y + down / 2}" dy=".35em" text-anchor="middle">${formatCount(count)}</text>`
      }`;
    });
  });
  const labels = names.map((name, label) => {
    const under = turned ? markup`text-anchor="end" dy=".35em"` : markup`text-anchor="middle" dy="1em"`;
    return markup`<text x="-7" y="${(label + 0.5) * down}" dy=".35em" text-anchor="end">${name}</text>
      <text transform="translate(${(label + 0.5) * across} ${side + 6})${turned && 'rotate(-90)'}" ${under}>${name}</text>`;
  });
  return plot.drawing(
    { width, height: 8 + side + bottom },
    describeConfusion(confusion, classes),
    markup`<g transform="translate(${left} 8)">${tiles}${isLabelled && labels}${plot.upright(12 - left, side / 2, 'Actual')}
      <text class="axis" x="${(width - left) / 2}" y="${side + bottom - 6}">Predicted</text></g>`,
  );
}

/** Null where no fold holds both sides of any class. */
export function rocPlot({ curves, classes }: Validation): Content {
  const drawn = curves.flatMap(({ class: label, roc }) =>
    roc ? [{ label, roc, text: `${classes[label]} (AUC ${formatMetric('auc', roc.auc)})` }] : [],
  );
  if (drawn.length === 0) return null;
  const rate = (label: string) => ({ label, min: -0.02, max: 1.02 });
  const description = `ROC curves: ${drawn.map(({ text }) => text).join(', ')}.`;
  const frame = { ...plot.HALF, description, x: rate('False positive rate'), y: rate('True positive rate') };
  return [
    plot.framed(frame, ({ x, y }) => [
      plot.dashed([[0, 1].map((end) => [x(end), y(end)])]),
      drawn.map(({ label, roc }) =>
        plot.curve(
          [
            [x(0), y(0)],
            ...Array.from(roc.falsePositiveRate, (rate, at) => [x(rate), y(roc.truePositiveRate[at])]),
          ],
          plot.colourOf(label),
        ),
      ),
    ]),
    plot.legend(
      drawn.map(({ label, text }) => plot.keyEntry(plot.curve(plot.KEY_LINE, plot.colourOf(label)), text)),
    ),
  ];
}

/** Dots, and the line y = slope · x on which perfect predictions would lie. */
function dotsAroundLine(
  description: string,
  [x, y]: Scale[],
  [xs, ys]: Float64Array[],
  slope: number,
): Markup {
  return plot.framed({ ...plot.HALF, description, x, y }, (area) => {
    const radius = plot.dotRadius(xs.length, area);
    const dots = Array.from(
      xs,
      (value, at) => markup`<circle cx="${area.x(value)}" cy="${area.y(ys[at])}" r="${radius}"/>`,
    );
    return [
      markup`<g fill="${plot.colourOf(0)}" fill-opacity=".55">${dots}</g>`,
      plot.dashed([[x.min, x.max].map((end) => [area.x(end), area.y(slope * end)])]),
    ];
  });
}

export function predictedPlot({ actual, predicted }: PredictedRows): Markup {
  const span = padded(extent(actual, predicted));
  const axes = ['Actual', 'Predicted'].map((label) => ({ label, ...span }));
  return dotsAroundLine(
    `Predicted against actual for ${counted(actual.length, 'row')}.`,
    axes,
    [actual, predicted],
    1,
  );
}

export function residualPlot({ actual, predicted }: PredictedRows): Markup {
  const residuals = actual.map((value, at) => value - predicted[at]);
  const [low, high] = extent(residuals);
  const reach = Math.max(-low, high);
  const axes = [
    { label: 'Predicted', ...padded(extent(predicted)) },
    { label: 'Actual − predicted', ...padded([-reach, reach]) },
  ];
  const description = `Residuals of ${counted(actual.length, 'row')} run from ${formatValue(low)} to ${formatValue(high)}.`;
  return dotsAroundLine(description, axes, [predicted, residuals], 0);
}

/** Where two models of the same rows part ways. */
import type { Picture } from '@core/views/picture';

type Points = Picture['points'];
type Field = Picture['field'];

export interface Grid {
  columns: number;
  rows: number;
  values: Float32Array;
}

/** Positions among the points where the predictions differ; for numbers, the widest gap first. */
export function differingPoints(a: Points, b: Points, areClasses: boolean): number[] {
  const gap = (at: number) => Math.abs(a.predicted[at] - b.predicted[at]);
  const differing = [...a.rows.keys()].filter((at) => gap(at) > 0);
  return areClasses ? differing : differing.sort((first, second) => gap(second) - gap(first));
}

/** Of those positions, how many this model gets right. */
export const rightAmong = ({ actual, predicted }: Points, positions: number[]): number =>
  positions.filter((at) => actual[at] === predicted[at]).length;

export const meanGap = (a: Points, b: Points): number =>
  a.predicted.reduce((sum, value, at) => sum + Math.abs(value - b.predicted[at]), 0) / a.rows.length;

const sizeOf = (field: Field) => (field.kind === 'curve' ? { columns: field.values.length, rows: 1 } : field);

/** The four nodes around a place (in fractions of the grid), with their bilinear weights. */
function corners(field: Field, x: number, y: number): [node: number, weight: number][] {
  const { columns, rows } = sizeOf(field);
  const [across, up] = [x * (columns - 1), y * (rows - 1)];
  const [left, bottom] = [Math.floor(across), Math.floor(up)];
  const [right, top] = [Math.ceil(across), Math.ceil(up)];
  const [u, v] = [across - left, up - bottom];
  return [
    [bottom * columns + left, (1 - u) * (1 - v)],
    [bottom * columns + right, u * (1 - v)],
    [top * columns + left, (1 - u) * v],
    [top * columns + right, u * v],
  ];
}

/** The prediction between nodes: interpolated, or the class with the greatest interpolated lead. */
function predictionAt(field: Field, x: number, y: number): number {
  const around = corners(field, x, y);
  if (field.kind !== 'regions')
    return around.reduce((sum, [node, weight]) => sum + weight * field.values[node], 0);
  const { labels, leads } = field;
  let best = { label: 0, lead: -1 };
  for (const [corner] of around) {
    const label = labels[corner];
    const lead = around.reduce(
      (sum, [node, weight]) => sum + (labels[node] === label ? weight * Math.max(leads[node], 1e-9) : 0),
      0,
    );
    if (lead > best.lead) best = { label, lead };
  }
  return best.label;
}

/** On the finer of two grids over one window: 1 where the classes differ, or the first number less the second. */
export function differenceGrid(a: Field, b: Field): Grid {
  const columns = Math.max(sizeOf(a).columns, sizeOf(b).columns);
  const rows = Math.max(sizeOf(a).rows, sizeOf(b).rows);
  const values = Float32Array.from({ length: columns * rows }, (_, node) => {
    const [x, y] = [(node % columns) / (columns - 1), Math.floor(node / columns) / Math.max(1, rows - 1)];
    const difference = predictionAt(a, x, y) - predictionAt(b, x, y);
    return a.kind === 'regions' ? Number(difference !== 0) : difference;
  });
  return { columns, rows, values };
}

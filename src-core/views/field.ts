/** The model's predictions at the nodes of a grid on a plane. */
import type { Model } from '../learners/model';
import { predictEncoded, predictionCost } from '../learners/predict';
import { featureNames } from '../preprocess/encode';
import type { Encoded, Input } from '../preprocess/encoder';
import { checkCancelled, jobPart, type Job } from '../runtime/job';
import { bandedCurve, hasBands } from './curve-bands';
import type { Picture } from './picture';
import type { Plane, Span } from './plane';

/** Multiply-adds for one picture: about 0.3 s of one thread. */
const WORK_BUDGET = 1.2e9;
/** Writing a node's input or reading its score is scalar code, worth this many vector multiply-adds. */
const COST_PER_VALUE = 100;
const FEWEST_NODES_A_SIDE = 8;
/** A curve with seasons needs several nodes in each of its many periods. */
const PERIODIC_DETAIL = 6;
/** Posterior samples need the covariance of every pair of nodes. */
const MOST_BANDED_NODES = 960;
/** Inputs and scores held at one time. */
const BATCH_VALUES = 2 ** 21;

interface Window {
  x: Span;
  y: Span;
}

export interface Grid {
  columns: number;
  rows: number;
}

/** The wanted grid or, if it costs too much, a coarser one of the same shape. One row is a line. */
export function affordableGrid(wanted: Grid, costPerNode: number): Grid {
  const part = Math.min(1, WORK_BUDGET / (costPerNode * wanted.columns * wanted.rows));
  const factor = wanted.rows === 1 ? part : Math.sqrt(part);
  const shrink = (side: number) => Math.min(side, Math.max(FEWEST_NODES_A_SIDE, Math.floor(side * factor)));
  return { columns: shrink(wanted.columns), rows: shrink(wanted.rows) };
}

/** The inputs at the nodes of the grid's bottom edge, and then at those of its left edge. */
function encodeEdges(plane: Plane, { x, y }: Window, { columns, rows }: Grid): Encoded {
  const along = ([min, max]: Span, node: number, count: number) =>
    min + (node * (max - min)) / Math.max(1, count - 1);
  const nodes = new Float64Array(columns + rows);
  return plane.encodeAt(
    nodes.map((_, node) => (node < columns ? along(x, node, columns) : x[0])),
    nodes.map((_, node) => (node < columns ? y[0] : along(y, node - columns, rows))),
  );
}

/** `count` nodes from `first` on: input(x, y) = input(x, y₀) + input(x₀, y) − input(x₀, y₀). */
function fillGrid(edges: Input, { columns }: Grid, first: number, count: number): Input {
  const { width } = edges;
  if ('cells' in edges) {
    return { width, cells: Array.from({ length: count * width }, (_, i) => edges.cells[i % width]) };
  }
  const known = edges.values;
  const values = new Float64Array(count * width);
  for (let node = 0; node < count; node++) {
    const below = ((first + node) % columns) * width;
    const beside = (columns + Math.floor((first + node) / columns)) * width;
    for (let j = 0; j < width; j++)
      values[node * width + j] = known[below + j] + (known[beside + j] - known[j]);
  }
  return { width, values };
}

function predictGrid(job: Job, model: Model, plane: Plane, window: Window, wanted: Grid) {
  const { encoder, machine } = model;
  const valuesPerNode = encoder.inputs.reduce(
    (sum, _, input) => sum + featureNames(encoder, input).length,
    machine.outputs.length,
  );
  const grid = affordableGrid(wanted, predictionCost(model) + COST_PER_VALUE * valuesPerNode);
  const edges = encodeEdges(plane, window, grid);
  const nodes = grid.columns * grid.rows;
  const batch = Math.ceil(BATCH_VALUES / valuesPerNode);
  const values = new Float64Array(nodes);
  const leads = new Float32Array(nodes);
  const chances = machine.link === 'logit' ? new Float32Array(nodes) : undefined;
  for (let first = 0; first < nodes; first += batch) {
    checkCancelled(job);
    const rows = Math.min(batch, nodes - first);
    const inputs = edges.inputs.map((input) => fillGrid(input, grid, first, rows));
    const part = jobPart(job, first / nodes, (first + rows) / nodes, 'Drawing');
    const prediction = predictEncoded(part, model, { rows, inputs }, { scores: false });
    values.set(prediction.values, first);
    leads.set(prediction.leads, first);
    const { probabilities } = prediction;
    if (chances && probabilities)
      chances.set(
        prediction.values.map((label, node) => probabilities[label][node]),
        first,
      );
  }
  return { grid, values, leads, chances };
}

export function drawField(
  job: Job,
  model: Model,
  plane: Plane,
  window: Window,
  wanted: Grid,
): Picture['field'] {
  const isRegression = model.problem.task === 'regression';
  const detail = isRegression && !plane.y && model.settings.kernel.includes('periodic') ? PERIODIC_DETAIL : 1;
  const shape = { columns: detail * wanted.columns, rows: plane.y ? wanted.rows : 1 };
  if (isRegression && !plane.y && hasBands(model)) {
    const line = { columns: Math.min(MOST_BANDED_NODES, shape.columns), rows: 1 };
    const inputs = encodeEdges(plane, window, line).inputs.map((input) =>
      fillGrid(input, line, 0, line.columns),
    );
    return bandedCurve(job, model, { rows: line.columns, inputs });
  }
  const { grid, values, leads, chances } = predictGrid(job, model, plane, window, shape);
  if (isRegression) {
    return plane.y
      ? { kind: 'surface', ...grid, values: new Float32Array(values) }
      : { kind: 'curve', values };
  }
  if (plane.y)
    return { kind: 'regions', ...grid, labels: new Uint16Array(values), leads, ...(chances && { chances }) };
  // A strip is the same line at the bottom and at the top.
  return {
    kind: 'regions',
    columns: grid.columns,
    rows: 2,
    labels: Uint16Array.of(...values, ...values),
    leads: Float32Array.of(...leads, ...leads),
    ...(chances && { chances: Float32Array.of(...chances, ...chances) }),
  };
}

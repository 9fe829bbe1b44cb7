/** The model's predictions at the nodes of a grid on a plane. */
import type { Model } from '../learners/model';
import { predictEncoded, predictionCost } from '../learners/predict';
import type { Encoded, Input } from '../preprocess/encoder';
import { checkCancelled, jobPart, type Job } from '../runtime/job';
import type { Picture } from './picture';
import type { Plane, Span } from './plane';

/** Multiply-adds for one picture: about 0.3 s of one thread. */
const WORK_BUDGET = 1.2e9;
/** Writing a node's input or reading its score is scalar code, worth this many vector multiply-adds. */
const COST_PER_VALUE = 100;
const FEWEST_NODES_A_SIDE = 8;
/** Inputs and scores held at one time. */
const BATCH_VALUES = 2 ** 21;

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

/** `count` nodes from `first` on, given the input at the bottom left, bottom right and top left corners. */
function interpolate(corners: Input, { columns, rows }: Grid, first: number, count: number): Input {
  const { width } = corners;
  if ('cells' in corners) {
    return { width, cells: Array.from({ length: count * width }, (_, i) => corners.cells[i % width]) };
  }
  const origin = corners.values.subarray(0, width);
  const across = origin.map((value, j) => (corners.values[width + j] - value) / (columns - 1));
  const up = origin.map((value, j) => (corners.values[2 * width + j] - value) / Math.max(1, rows - 1));
  const values = new Float64Array(count * width);
  for (let node = 0; node < count; node++) {
    const column = (first + node) % columns;
    const row = Math.floor((first + node) / columns);
    for (let j = 0; j < width; j++) values[node * width + j] = origin[j] + column * across[j] + row * up[j];
  }
  return { width, values };
}

function predictGrid(job: Job, model: Model, corners: Encoded, wanted: Grid) {
  const valuesPerNode = corners.inputs.reduce((sum, { width }) => sum + width, model.machine.outputs.length);
  const grid = affordableGrid(wanted, predictionCost(model) + COST_PER_VALUE * valuesPerNode);
  const nodes = grid.columns * grid.rows;
  const batch = Math.ceil(BATCH_VALUES / valuesPerNode);
  const values = new Float64Array(nodes);
  const leads = new Float32Array(nodes);
  for (let first = 0; first < nodes; first += batch) {
    checkCancelled(job);
    const rows = Math.min(batch, nodes - first);
    const inputs = corners.inputs.map((input) => interpolate(input, grid, first, rows));
    const part = jobPart(job, first / nodes, (first + rows) / nodes, 'Drawing');
    const prediction = predictEncoded(part, model, { rows, inputs }, { scores: false });
    values.set(prediction.values, first);
    leads.set(prediction.leads, first);
  }
  return { grid, values, leads };
}

export function drawField(
  job: Job,
  model: Model,
  plane: Plane,
  { x, y }: { x: Span; y: Span },
  wanted: Grid,
): Picture['field'] {
  const corners = plane.encodeAt(Float64Array.of(x[0], x[1], x[0]), Float64Array.of(y[0], y[0], y[1]));
  const shape = { columns: wanted.columns, rows: plane.y ? wanted.rows : 1 };
  const { grid, values, leads } = predictGrid(job, model, corners, shape);
  if (model.problem.task === 'regression') {
    return plane.y
      ? { kind: 'surface', ...grid, values: new Float32Array(values) }
      : { kind: 'curve', values };
  }
  if (plane.y) return { kind: 'regions', ...grid, labels: new Uint16Array(values), leads };
  // A strip is the same line at the bottom and at the top.
  return {
    kind: 'regions',
    columns: grid.columns,
    rows: 2,
    labels: Uint16Array.of(...values, ...values),
    leads: Float32Array.of(...leads, ...leads),
  };
}

import { quote } from './cells.js';
import {
  BOUNDS,
  CLASSES,
  COLUMNS,
  DECISION,
  EMBEDDINGS,
  FAMILIES,
  INPUTS,
  KERNEL,
  LINK,
  LOG_TARGET,
  OPERATIONS,
  OUTPUTS,
  PROBABILITIES,
  TABLES,
  THRESHOLD,
  VECTORS,
} from './data.js';

// ---- The machine ----

/** A row that a kernel cannot read. `feature` is the place in the input of the one to blame, if any is. */
export class Fault extends Error {
  constructor(cause, feature) {
    super(cause);
    this.feature = feature;
  }
}

/** A row in the form of each of the INPUTS. `known` keeps what the kernel has worked out about it. */
const createPoint = (inputs, place) => ({ inputs, place, known: new Map() });

const parametersOf = (term) =>
  'table' in term ? { ...term.parameters, ...TABLES[term.table] } : term.parameters;

/** For each feature of an input, its column. */
const featureColumns = ({ form, columns }) =>
  columns.flatMap((at) => ((form !== 'text' && COLUMNS[at].levels) || [0]).map(() => COLUMNS[at]));

export function seenBy(term, { inputs, place, known }) {
  if (known.has(term)) return known.get(term);
  const [embed, given] = [EMBEDDINGS[term.family], inputs[term.input]];
  const row = term.widths ? given.map((value, at) => value / term.widths[at]) : given;
  try {
    known.set(term, embed ? embed(row, parametersOf(term)) : row);
    return known.get(term);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const owner = featureColumns(INPUTS[term.input])[error.feature];
    throw new Error(`${place}${owner ? `, column ${quote(owner.name)}` : ''}: ${error.message}`, {
      cause: error,
    });
  }
}

let stored;

export function storedPoints() {
  if (stored) return stored;
  const inputs = VECTORS.map(({ width, values, cells }) =>
    Array.from({ length: (cells ?? values).length / width }, (_, row) =>
      cells ? cells.slice(row * width, (row + 1) * width) : values.subarray(row * width, (row + 1) * width),
    ),
  );
  return (stored = inputs[0].map((_, row) =>
    createPoint(
      inputs.map((rows) => rows[row]),
      'A stored row',
    ),
  ));
}

/** The kernel between one point and each of some others. */
export function kernelValues(node, point, others) {
  if (node.kind !== 'term') return OPERATIONS[node.kind](node, point, others);
  const [family, parameters, x] = [FAMILIES[node.family], parametersOf(node), seenBy(node, point)];
  return others.map((other) => family(x, seenBy(node, other), parameters));
}

function featuresOf({ type, levels, log, median, centre, factor }, value, scaled) {
  if (type === 'category') return levels.map((_, place) => Number(place === value));
  const filled = Number.isNaN(value) ? median : value;
  const x = log ? Math.log(filled > 0 ? filled : median) : filled;
  return scaled ? (x - centre) * factor : x;
}

export function pointOf(readers, cells, place) {
  const values = readers.map((reader, at) => reader.read(cells[at]));
  const inputs = INPUTS.map(({ form, columns }) => {
    // To a kernel on text, NA is two letters.
    if (form === 'text') return columns.map((at) => String(cells[at] ?? '').trim());
    if (form === 'matrix') return Float64Array.from(columns, (at) => values[at]);
    return Float64Array.from(columns.flatMap((at) => featuresOf(COLUMNS[at], values[at], form === 'scaled')));
  });
  return createPoint(inputs, place);
}

export const basisOf = (point) => (KERNEL ? kernelValues(KERNEL, point, storedPoints()) : point.inputs[0]);

/** (0, 1), (0, 2), ..., (1, 2), ... */
export const PAIRS = CLASSES.flatMap((_, i) => CLASSES.slice(i + 1).map((_, gap) => [i, i + 1 + gap]));

/** The class, as an index. A tie goes to the earlier. */
function winner(outputs, chances) {
  let evidence = chances ?? outputs;
  if (CLASSES.length === 2) return Number(evidence.at(-1) > THRESHOLD);
  if (!chances && DECISION === 'one-vs-one') {
    evidence = CLASSES.map(() => 0);
    PAIRS.forEach(([first, second], pair) => evidence[outputs[pair] > 0 ? second : first]++);
  }
  return evidence.indexOf(Math.max(...evidence));
}

/** `place` names the row for a message. */
export function evaluate(readers, cells, place) {
  const point = pointOf(readers, cells, place);
  const basis = basisOf(point);
  const outputs = OUTPUTS.map(({ bias, indices, weights }) => {
    let sum = 0;
    for (let t = 0; t < weights.length; t++) sum += weights[t] * basis[indices[t]];
    return sum + bias;
  });
  const inUnits = (value) => (LOG_TARGET ? Math.exp(value) : value);
  const mean = LINK === 'exp' ? Math.exp(outputs[0]) : outputs[0];
  const value = inUnits(mean);
  if (![value, ...outputs].every(Number.isFinite)) {
    throw new Error(`${place} lies so far outside the training data that its prediction overflows.`);
  }
  const chances = PROBABILITIES && PROBABILITIES(outputs);
  const bounds = BOUNDS && BOUNDS(mean, basis, point).map(inUnits);
  const prediction = CLASSES.length > 0 ? CLASSES[winner(outputs, chances)] : value;
  return { prediction, scores: outputs, probabilities: chances, bounds };
}

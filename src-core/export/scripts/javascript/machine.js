import {
  CLASSES,
  COLUMNS,
  DECISION,
  FAMILIES,
  INPUTS,
  KERNEL,
  LOG_TARGET,
  OUTPUTS,
  SIGMOIDS,
  THRESHOLD,
  VECTORS,
} from './data.js';

// ---- The machine ----

export function dot(x, z) {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i] * z[i];
  return sum;
}

/** From differences: norms minus a dot product would lose every digit on large values. */
export function squaredDistance(x, z) {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += (x[i] - z[i]) * (x[i] - z[i]);
  return sum;
}

const storedRows = [];

function rowsOf(input) {
  const { width, values } = VECTORS[input];
  return (storedRows[input] ??= Array.from({ length: values.length / width }, (_, row) =>
    values.subarray(row * width, (row + 1) * width),
  ));
}

/** The kernel between one row and each stored row. */
function kernelValues(node, inputs) {
  if (node.kind === 'term') {
    const family = FAMILIES[node.family];
    return rowsOf(node.input).map((z) => family(inputs[node.input], z, node.parameters));
  }
  if (node.kind === 'scaled') return kernelValues(node.of, inputs).map((value) => node.factor * value);
  if (node.kind === 'power') return kernelValues(node.of, inputs).map((value) => value ** node.exponent);
  return node.parts
    .map((part) => kernelValues(part, inputs))
    .reduce((all, part) => all.map((value, i) => (node.kind === 'sum' ? value + part[i] : value * part[i])));
}

function featuresOf({ type, levels, log, median, centre, factor }, value, scaled) {
  if (type === 'category') return levels.map((_, place) => Number(place === value));
  const filled = Number.isNaN(value) ? median : value;
  const x = log ? Math.log(filled > 0 ? filled : median) : filled;
  return scaled ? (x - centre) * factor : x;
}

export function basisOf(readers, cells) {
  const values = readers.map((reader, at) => reader.read(cells[at]));
  const inputs = INPUTS.map(({ columns, scaled }) =>
    Float64Array.from(columns.flatMap((at) => featuresOf(COLUMNS[at], values[at], scaled))),
  );
  return KERNEL ? kernelValues(KERNEL, inputs) : inputs[0];
}

/** (0, 1), (0, 2), ..., (1, 2), ... */
const PAIRS = CLASSES.flatMap((_, i) => CLASSES.slice(i + 1).map((_, gap) => [i, i + 1 + gap]));

const logistic = (z) => 1 / (1 + Math.exp(-z));

/** Wu, Lin and Weng's coupling of the pairs. Each row of the system ends in its right-hand side. */
function couple(odds) {
  const count = CLASSES.length;
  const system = CLASSES.map(() => new Float64Array(count + 1).fill(1));
  PAIRS.forEach(([i, j], pair) => {
    const second = Math.min(Math.max(logistic(odds[pair]), 1e-7), 1 - 1e-7);
    system[i][i] += second ** 2;
    system[j][j] += (1 - second) ** 2;
    system[i][j] = system[j][i] = 1 - second * (1 - second);
  });
  // It is positive definite, so elimination needs no pivoting.
  system.forEach((pivot, i) => {
    for (const row of system) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      for (let j = i; j <= count; j++) row[j] -= factor * pivot[j];
    }
  });
  return system.map((row, i) => Math.max(row[count] / row[i], 0));
}

/** Through logarithms, since far from the data every sigmoid may underflow. */
function againstRest(odds) {
  const logs = odds.map((z) => Math.min(z, 0) - Math.log1p(Math.exp(-Math.abs(z))));
  const most = Math.max(...logs);
  return logs.map((log) => Math.exp(log - most));
}

function probabilitiesOf(outputs) {
  const odds = SIGMOIDS.map(({ slope, offset }, at) => slope * outputs[at] + offset);
  if (CLASSES.length === 2) return [logistic(-odds[0]), logistic(odds[0])];
  const shares = DECISION === 'one-vs-rest' ? againstRest(odds) : couple(odds);
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}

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
  const basis = basisOf(readers, cells);
  const outputs = OUTPUTS.map(({ bias, indices, weights }) => {
    let sum = 0;
    for (let t = 0; t < weights.length; t++) sum += weights[t] * basis[indices[t]];
    return sum + bias;
  });
  const value = LOG_TARGET ? Math.exp(outputs[0]) : outputs[0];
  if (![value, ...outputs].every(Number.isFinite)) {
    throw new Error(`${place} lies so far outside the training data that its prediction overflows.`);
  }
  const chances = SIGMOIDS && probabilitiesOf(outputs);
  const prediction = CLASSES.length > 0 ? CLASSES[winner(outputs, chances)] : value;
  return { prediction, scores: outputs, probabilities: chances };
}

/**
 * Labels come from the real svm-scale and svm-predict. Those print six digits and no decision values, so the
 * numbers come from reading the same files by LIBSVM's formulas, and are checked against the digits printed.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Answers } from './answers';
import { asNumber, type Exported } from './exported';

const linesOf = (path: string) => readFileSync(path, 'utf8').trimEnd().split('\n');
const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

function rawFeature(cell, { type, level, median }) {
  if (type === 'category') return Number(level === (cell === '' || cell === 'NA' ? null : cell));
  return cell === null ? median : asNumber(cell);
}

function readModel(path: string, width: number) {
  const lines = linesOf(path).map((line) => line.split(' '));
  const end = lines.findIndex(([word]) => word === 'SV');
  const header = Object.fromEntries(lines.slice(0, end).map(([key, ...values]) => [key, values]));
  const owners = (header.nr_sv ?? header.total_sv).flatMap((count, owner) =>
    Array(Number(count)).fill(owner),
  );
  const vectors = lines.slice(end + 1).map((words, index) => {
    const values = Array(width).fill(0);
    const entries = words.slice(header.nr_class - 1).map((word) => word.split(':').map(Number));
    for (const [feature, value] of entries) values[feature - 1] = value;
    return { owner: owners[index], coefficients: words, values };
  });
  return { header, vectors };
}

function decisionValues({ header, vectors }, x: number[]): number[] {
  const dot = (z) => total(z.map((value, at) => value * x[at]));
  const kernel = {
    linear: dot,
    polynomial: (z) => (header.gamma * dot(z) + Number(header.coef0)) ** header.degree,
    sigmoid: (z) => Math.tanh(header.gamma * dot(z) + Number(header.coef0)),
    rbf: (z) => Math.exp(-header.gamma * total(z.map((value, at) => (value - x[at]) ** 2))),
  }[header.kernel_type];
  const part = (owner, slot) =>
    total(vectors.filter((v) => v.owner === owner).map((v) => v.coefficients[slot] * kernel(v.values)));
  // Regression and one class have a single sum.
  if (!header.label) return [part(0, 0) - header.rho[0]];
  const classes = [...header.label.keys()];
  return classes
    .flatMap((i) => classes.slice(i + 1).map((j) => part(i, j - 1) + part(j, i)))
    .map((sum, pair) => sum - header.rho[pair]);
}

function scaler(path: string) {
  const [[lower, upper], ...ranges] = linesOf(path)
    .slice(1)
    .map((line) => line.split(' ').map(Number));
  return (raw: number[]) =>
    ranges.map(([index, low, high]) =>
      low === high ? 0 : lower + ((upper - lower) * (raw[index - 1] - low)) / (high - low),
    );
}

export function runLibsvm({ scale, predict }, { path, rows, model }: Exported): Answers {
  const { classes, features } = JSON.parse(readFileSync(`${path}.names.json`, 'utf8'));
  const raw = rows.map((row) => features.map((feature) => rawFeature(row[feature.column], feature)));
  const sparse = (values) => values.flatMap((value, at) => (value ? `${features[at].index}:${value}` : []));
  writeFileSync(`${path}.raw`, raw.map((values) => `0 ${sparse(values).join(' ')}\n`).join(''));
  const scaled = execFileSync(scale, ['-r', `${path}.range`, `${path}.raw`], { stdio: 'pipe' });
  writeFileSync(`${path}.scaled`, scaled);
  const printed = (...options: string[]) => {
    execFileSync(predict, [...options, `${path}.scaled`, path, `${path}.out`]);
    return linesOf(`${path}.out`).map((line) => line.split(' ').map(Number));
  };
  const labels = printed().flat();
  const parsed = readModel(path, features.length);
  const decisions = raw.map(scaler(`${path}.range`)).map((x) => decisionValues(parsed, x));
  if (classes.length === 0) {
    expect(labels).toEqual(decisions.map(([value]) => expect.closeTo(value, 3)));
    return { predictions: decisions.flat() };
  }
  const predictions = labels.map((found) => classes.find(({ label }) => label === found).name);
  if (!parsed.header.label) return { predictions, scores: decisions };
  const { probA, probB } = parsed.header;
  if (!probA) {
    const cut = model.settings.threshold ?? 0;
    return { predictions, scores: decisions.map((values) => values.map((value) => cut - value)) };
  }
  const probabilities = decisions.map(([value]) =>
    [1, -1].map((sign) => 1 / (1 + Math.exp(sign * (probA * value + Number(probB))))),
  );
  expect(printed('-b', '1').slice(1)).toEqual(
    probabilities.map((shares, row) => [labels[row], ...shares.map((share) => expect.closeTo(share, 4))]),
  );
  return { predictions, probabilities };
}

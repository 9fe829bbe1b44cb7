/** Writes the files that every program reads: unscaled numbers, then the target `y`. Each standardises them itself. */
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { createRandom } from '@core/runtime/random';
import type { Bench } from './bench';

const QUICK_SHARE = 0.1;
const QUICK_GENERATED_SHARE = 0.02;
const GENERATED_FEATURES = 10;
const ROWS_PER_WRITE = 10_000;

export const readCsv = (path: string) =>
  Papa.parse<string[]>(readFileSync(path, 'utf8'), { delimiter: ',', skipEmptyLines: true }).data;

const featureNames = (count: number) => Array.from({ length: count }, (_, j) => `x${j + 1}`);

/** A public data set's complete rows, with categories one-hot encoded and, given `folds`, a column `fold`. */
export function publicTable(bench: Bench, name: string, { first = Infinity, folds = 0 } = {}): string {
  const path = join(bench.work, `${name}-${first}-${folds}.csv`);
  if (existsSync(path)) return path;
  const [header, ...all] = readCsv(join(bench.data, `${name}.csv`));
  const complete = all.filter((row) => !row.includes('')).slice(0, first);
  // Evenly spaced, since a file may be sorted by class.
  const rows = bench.quick ? complete.filter((_, i) => i % (1 / QUICK_SHARE) === 0) : complete;

  const levels = header.slice(0, -1).map((_, j) => {
    const isNumeric = rows.every((row) => Number.isFinite(Number(row[j])));
    return isNumeric ? null : [...new Set(rows.map((row) => row[j]))].sort();
  });
  const features = (row: string[]) =>
    levels.flatMap((names, j) => names?.map((level) => (level === row[j] ? '1' : '0')) ?? row[j]);
  const places = createRandom(0).shuffle([...rows.keys()]);
  const data = rows.map((row, i) => [...features(row), ...(folds ? [places[i] % folds] : []), row.at(-1)]);
  const fields = [...featureNames(features(rows[0]).length), ...(folds ? ['fold'] : []), 'y'];
  writeFileSync(path, Papa.unparse({ fields, data }, { newline: '\n' }));
  return path;
}

/** Friedman's first function of five uniform features, with five more that do not matter and unit normal noise. */
const friedman = ([a, b, c, d, e]: number[]) =>
  10 * Math.sin(Math.PI * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e;
/** Near that function's median. */
const CLASS_THRESHOLD = 14.4;

/** Seeded rows whose target is that function's value or, with `classes`, whether it is high. */
export function generatedTable(bench: Bench, fullRows: number, { classes = false, seed = 1 } = {}) {
  const rows = bench.quick ? fullRows * QUICK_GENERATED_SHARE : fullRows;
  const path = join(bench.work, `generated-${rows}-${seed}${classes ? '-classes' : ''}.csv`);
  if (existsSync(path)) return path;
  const random = createRandom(seed);
  function line() {
    const x = Array.from({ length: GENERATED_FEATURES }, () => Math.floor(random.uniform() * 1e5) / 1e5);
    const y = friedman(x) + random.normal();
    return `${x},${classes ? (y > CLASS_THRESHOLD ? 'high' : 'low') : y.toFixed(4)}\n`;
  }
  writeFileSync(path, `${featureNames(GENERATED_FEATURES)},y\n`);
  for (let done = 0; done < rows; done += ROWS_PER_WRITE) {
    appendFileSync(path, Array.from({ length: Math.min(ROWS_PER_WRITE, rows - done) }, line).join(''));
  }
  return path;
}

/** Rows that no generated training file holds. */
export const heldOutTable = (bench: Bench, { classes = false } = {}) =>
  generatedTable(bench, 50_000, { classes, seed: 2 });

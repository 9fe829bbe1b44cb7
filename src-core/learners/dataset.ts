/** A table with its roles settled: the rows that have a target, and one list of classes for every fold. */
import { range } from '../linalg/vectors';
import { LARGEST_VALUE } from '../preprocess/learn';
import { dataError, usageError } from '../runtime/errors';
import { counted, quote } from '../runtime/wording';
import { cellText } from '../table/cells';
import { findColumn, isMissing, isNumeric, type Column, type Table } from '../table/table';
import { splitColumns, type Problem } from './problem';

export interface Dataset {
  table: Table;
  problem: Problem;
  /** Sorted, as typed; empty for regression. */
  classes: string[];
  /** The table rows that have a target. */
  rows: Int32Array;
  /** By table row: the number, or the class index. */
  targets: Float64Array;
  /** Where a test file's rows begin, if one is appended. They have `targets`, but are not among `rows`. */
  firstTestRow?: number;
  warnings: string[];
}

export const MAX_CLASSES = 250;

function codeClasses(column: Column, rows: Int32Array): Pick<Dataset, 'classes' | 'targets'> {
  // Levels are sorted, so their codes sort like the numbers of a number column.
  const keys = isNumeric(column) ? column.values : column.codes;
  const rowOfKey = new Map<number, number>();
  for (const row of rows) if (!rowOfKey.has(keys[row])) rowOfKey.set(keys[row], row);
  const name = quote(column.name);
  if (rowOfKey.size > MAX_CLASSES) {
    const advice = isNumeric(column) ? 'Make the task regression' : 'Choose another target';
    throw dataError(
      `The target ${name} has ${counted(rowOfKey.size, 'different value')}, and the limit is ${MAX_CLASSES} classes. ${advice}.`,
    );
  }
  const spellings = isNumeric(column) ? column.spellings : undefined;
  const sorted = [...rowOfKey].sort(([a], [b]) => a - b);
  const classes = sorted.map(([key, row]) => spellings?.get(key) ?? cellText(column, row) ?? '');
  if (classes.length === 1) {
    throw dataError(
      `The target ${name} has only one class, ${quote(classes[0])}. Classification needs at least two.`,
    );
  }
  const indexOfKey = new Map(sorted.map(([key], index) => [key, index]));
  const targets = new Float64Array(keys.length).fill(NaN);
  for (const row of rows) targets[row] = indexOfKey.get(keys[row]) ?? NaN;
  return { classes, targets };
}

function numberTargets(column: Column): Pick<Dataset, 'classes' | 'targets'> {
  if (!isNumeric(column)) {
    throw dataError(
      `Regression needs numbers, but the target ${quote(column.name)} holds text such as ${quote(column.levels[0])}.`,
    );
  }
  if (column.values.some((value) => Math.abs(value) > LARGEST_VALUE)) {
    throw dataError(
      `The target ${quote(column.name)} has a value beyond ±${LARGEST_VALUE}, too large to compute with.`,
    );
  }
  return { classes: [], targets: column.values };
}

export function prepareDataset(table: Table, problem: Problem): Dataset {
  const target = findColumn(table, problem.target);
  const name = quote(target.name);
  const steering = splitColumns(problem);
  const features = [...new Set(problem.features)].filter((feature) => !steering.includes(feature));
  for (const column of [...features, ...steering]) findColumn(table, column);
  if (steering.includes(target.name))
    throw usageError(`${name} cannot both be the target and split the rows.`);
  if (features.includes(target.name)) throw usageError(`${name} cannot be both the target and a feature.`);
  if (features.length === 0) throw dataError(`${table.name} has no feature column to predict ${name} from.`);

  const rows = range(table.rows).filter((row) => !isMissing(target, row));
  if (rows.length === 0) throw dataError(`The target ${name} is missing in every row.`);
  const coded = problem.task === 'classification' ? codeClasses(target, rows) : numberTargets(target);
  if (rows.length === 1)
    throw dataError(`${table.name} has only one row with a target. A fit needs at least two.`);
  const skipped = table.rows - rows.length;
  const warnings = skipped > 0 ? [`Left out ${counted(skipped, 'row')} without a value for ${name}.`] : [];
  return { table, problem: { ...problem, features }, rows, ...coded, warnings };
}

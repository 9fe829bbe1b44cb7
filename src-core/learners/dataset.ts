/** A table with its roles settled: the rows that have a target, and one list of classes for every fold. */
import { range } from '../linalg/vectors';
import { LARGEST_VALUE } from '../preprocess/learn';
import { dataError, usageError } from '../runtime/errors';
import { counted, quote } from '../runtime/wording';
import { cellText } from '../table/cells';
import { rowMask } from '../table/row-ranges';
import { findColumn, isMissing, isNumeric, type Column, type Table } from '../table/table';
import { checkLogs } from './check-logs';
import {
  hasTarget,
  INLIER,
  ONE_CLASS_LABELS,
  splitColumns,
  targetName,
  usedLogs,
  type Problem,
} from './problem';

export interface Dataset {
  table: Table;
  /** With only the logarithms that are used, and without the list of left-out rows. */
  problem: Problem;
  /** Sorted, as typed; empty for regression. */
  classes: string[];
  /** The table rows that have a target and were not left out. */
  rows: Int32Array;
  /** How many rows the user left out, with or without a target; absent if none. */
  rowsExcluded?: number;
  /** By table row: the number in its own units, or the class index. */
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

function numberTargets(column: Column, rows: Int32Array): Pick<Dataset, 'classes' | 'targets'> {
  if (!isNumeric(column)) {
    throw dataError(
      `Regression needs numbers, but the target ${quote(column.name)} holds text such as ${quote(column.levels[0])}.`,
    );
  }
  if (rows.some((row) => Math.abs(column.values[row]) > LARGEST_VALUE)) {
    throw dataError(
      `The target ${quote(column.name)} has a value beyond ±${LARGEST_VALUE}, too large to compute with.`,
    );
  }
  return { classes: [], targets: column.values };
}

/** A one-class model takes every row as an example of the ordinary. */
const allInliers = ({ rows }: Table): Pick<Dataset, 'classes' | 'targets'> => ({
  classes: [...ONE_CLASS_LABELS],
  targets: new Float64Array(rows).fill(INLIER),
});

export function prepareDataset(table: Table, { excluded = [], logs, ...problem }: Problem): Dataset {
  const target = hasTarget(problem) ? findColumn(table, problem.target) : null;
  const name = quote(targetName(problem));
  const steering = splitColumns(problem);
  const features = [...new Set(problem.features)].filter((feature) => !steering.includes(feature));
  for (const column of [...features, ...steering]) findColumn(table, column);
  if (target && steering.includes(target.name))
    throw usageError(`${name} cannot both be the target and split the rows.`);
  if (target && features.includes(target.name))
    throw usageError(`${name} cannot be both the target and a feature.`);
  if (features.length === 0) throw dataError(`${table.name} has no feature column to predict ${name} from.`);

  const isExcluded = rowMask(excluded, table.rows);
  const kept = range(table.rows).filter((row) => !isExcluded[row]);
  const rowsExcluded = table.rows - kept.length;
  if (rowsExcluded > 0 && kept.length === 0) throw dataError(`Every row of ${table.name} is left out.`);
  const among = rowsExcluded > 0 ? ' that is not left out' : '';
  const rows = target ? kept.filter((row) => !isMissing(target, row)) : kept;
  if (rows.length === 0) throw dataError(`The target ${name} is missing in every row${among}.`);

  const logged = usedLogs({ ...problem, features, logs });
  const settled = {
    ...problem,
    target: targetName(problem),
    features,
    ...(logged.length > 0 && { logs: logged }),
  };
  checkLogs(table, settled, rows);
  const coded = target
    ? (problem.task === 'classification' ? codeClasses : numberTargets)(target, rows)
    : allInliers(table);
  if (rows.length === 1)
    throw dataError(
      `${table.name} has only one row${target ? ' with a target' : ''}${among}. A fit needs at least two.`,
    );
  const skipped = kept.length - rows.length;
  const warnings = [
    ...(rowsExcluded > 0 ? [`Left out ${counted(rowsExcluded, 'row')} by choice.`] : []),
    ...(skipped > 0 ? [`Left out ${counted(skipped, 'row')} without a value for ${name}.`] : []),
  ];
  return { table, problem: settled, rows, ...(rowsExcluded > 0 && { rowsExcluded }), ...coded, warnings };
}

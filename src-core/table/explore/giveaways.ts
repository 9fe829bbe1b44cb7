/**
 * Features that predict the target almost perfectly on their own. Each row is predicted from the other rows alone:
 * those with its value or, for a number that occurs once, the values on either side. Unique labels predict nothing.
 */
import { createRandom } from '../../runtime/random';
import { isMissing, isNumeric, type Column } from '../table';
import { cellKey, rowsWhere, sameKey, type KeyCount } from './keys';
import { sortRows } from './view';

/** The sample shrinks as the table widens. */
const [LEAST_SAMPLE, MOST_SAMPLE, SAMPLED_CELLS] = [300, 5000, 60_000];
const LEAST_ROWS = 20;
/** A near-perfect predictor keeps at most this share of the baseline's mistakes, or of its squared error. */
const [MISTAKES_LEFT, ERROR_LEFT] = [0.03, 0.01];

/** The loss on a group of rows. `beside` holds the groups next to it, if its rows may learn from them. */
type Loss = (group: number[], beside: number[][]) => number;

/** Runs of rows with one value, in order. */
function groupsOf(column: Column, rows: Int32Array): number[][] {
  const groups: number[][] = [];
  for (const row of sortRows(column, rows)) {
    const last = groups.at(-1);
    if (last && sameKey(cellKey(column, last[0]), cellKey(column, row))) last.push(row);
    else groups.push([row]);
  }
  return groups;
}

function mistakes(target: Column, rows: Int32Array): Loss {
  function vote(group: number[]) {
    const counts = new Map<number, number>();
    for (const row of group) counts.set(cellKey(target, row), (counts.get(cellKey(target, row)) ?? 0) + 1);
    const [key, count] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
    return { key, count };
  }
  const commonest = vote([...rows]).key;
  return (group, beside) => {
    if (group.length > 1) {
      const { count } = vote(group);
      return count > 1 ? group.length - count : group.length;
    }
    // At the edge between two classes, either will do.
    const guesses = beside.length > 0 ? beside.map((other) => vote(other).key) : [commonest];
    return guesses.includes(cellKey(target, group[0])) ? 0 : 1;
  };
}

/** In the target's ranks, so that a few huge values decide nothing. */
function squaredError(target: Column, rows: Int32Array): Loss {
  const ranks = new Map<number, number>();
  for (const tied of groupsOf(target, rows)) {
    const rank = ranks.size + (tied.length - 1) / 2;
    for (const row of tied) ranks.set(row, rank);
  }
  const rankOf = (row: number) => ranks.get(row) ?? NaN;
  const mean = (group: number[]) => group.reduce((sum, row) => sum + rankOf(row), 0) / group.length;
  return (group, beside) => {
    const { length } = group;
    if (length === 1) {
      const guess = beside.length > 0 ? mean(beside.flat()) : (rows.length - 1) / 2;
      return (rankOf(group[0]) - guess) ** 2;
    }
    // Leaving a row out of its group's mean stretches its error by n / (n − 1).
    const centre = mean(group);
    return group.reduce((sum, row) => sum + (((rankOf(row) - centre) * length) / (length - 1)) ** 2, 0);
  };
}

/** `rows` all have a target. `classes` is null for regression; otherwise each class is sampled equally. */
export function findGiveaways(
  features: Column[],
  target: Column,
  rows: Int32Array,
  classes: Map<number, KeyCount> | null,
): Column[] {
  const size = Math.min(MOST_SAMPLE, Math.max(LEAST_SAMPLE, SAMPLED_CELLS / features.length));
  const random = createRandom(0);
  const rivals = (row: number) =>
    classes ? classes.size * (classes.get(cellKey(target, row))?.count ?? 0) : rows.length;
  const sample = rows.length <= size ? rows : rowsWhere(rows, (row) => random.uniform() * rivals(row) < size);
  if (sample.length < LEAST_ROWS) return [];
  const loss = (classes ? mistakes : squaredError)(target, sample);
  const baseline = loss([...sample], []);
  // A handful of rows can be set apart by chance.
  if (baseline < LEAST_ROWS / 2) return [];
  const allowed = baseline * (classes ? MISTAKES_LEFT : ERROR_LEFT);
  return features.filter((feature) => {
    const groups = groupsOf(feature, sample);
    const isOrdered = (group?: number[]) => !!group && isNumeric(feature) && !isMissing(feature, group[0]);
    let total = 0;
    return groups.every((group, at) => {
      total += loss(group, isOrdered(group) ? [groups[at - 1], groups[at + 1]].filter(isOrdered) : []);
      return total <= allowed;
    });
  });
}

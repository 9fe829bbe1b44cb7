/** A line or plane in the space of a model's inputs: what a picture shows. */
import type { Dataset } from '../learners/dataset';
import { pick } from '../linalg/vectors';
import type { Encoded } from '../preprocess/encoder';
import { isNumeric, type Column, type LevelColumn } from '../table/table';
import { commonest } from '../selection/sample';
import { formatShare } from './format';
import type { Picture } from './picture';

export type Span = [min: number, max: number];

export interface PlaneAxis {
  label: string;
  isDate: boolean;
  /** Whether the model takes its logarithm. The axis is in the feature's own units all the same. */
  isLogged?: boolean;
  /** Where each plotted row lies. */
  coordinates: Float64Array;
  /** The data's range. */
  extent: Span;
}

export interface Plane extends Pick<Picture, 'caption' | 'held'> {
  x: PlaneAxis;
  /** Null for a line. */
  y: PlaneAxis | null;
  /** The model's inputs at those points. Each is a function of x plus one of y, so two edges fix a whole grid. */
  encodeAt: (xs: Float64Array, ys: Float64Array) => Encoded;
}

/** The range of the values that are not missing. */
export function extentOf(values: Float64Array): Span {
  let [min, max] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return min <= max ? [min, max] : [0, 0];
}

export function componentAxis(name: string, share: number, coordinates: Float64Array): PlaneAxis {
  const label = `${name} (${formatShare(share)} of variance)`;
  return { label, isDate: false, coordinates, extent: extentOf(coordinates) };
}

/** The code of the training rows' commonest level; −1 if most are missing. */
function commonestCode({ codes, levels }: LevelColumn, rows: Int32Array): number {
  const missing = levels.length;
  const seen = pick(codes, rows).map((code) => (code < 0 ? missing : code));
  const code = commonest(seen, missing + 1);
  return code === missing ? -1 : code;
}

/** `count` copies of a column's typical training cell: the given median, or its commonest level. */
export function heldColumn({ rows }: Dataset, column: Column, median: number, count: number): Column {
  return isNumeric(column)
    ? { name: column.name, type: column.type, values: new Float64Array(count).fill(median) }
    : { ...column, codes: new Int32Array(count).fill(commonestCode(column, rows)) };
}

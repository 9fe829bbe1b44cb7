/** What one fit should take, from the size of its data alone. The times are right to within a few times. */
import { TRANSFORM_COST } from '../gram/gram';
import { choleskyBytes } from '../linalg/cholesky';
import { nystromBytes } from '../solvers/nystrom/nystrom';

export interface Shape {
  rows: number;
  /** Features after encoding. */
  width: number;
  /** 0 for regression. */
  classes: number;
}

export interface Cost {
  /** Multiply-adds. */
  work: number;
  /** The heap without which it cannot run. */
  leastBytes: number;
  /** The heap that it could put to use, such as for a cache. */
  mostBytes: number;
}

const pointBytes = ({ rows, width }: Shape) => 8 * rows * width;
const entryWork = ({ width }: Shape) => width + TRANSFORM_COST;

/** Least squares on the features. Dependent ones take QR, which holds the rows. */
export function linearCost(shape: Shape): Cost {
  const { rows, width } = shape;
  const side = Math.min(rows, width);
  const leastBytes = 8 * side ** 2;
  return { work: rows * width * side, leastBytes, mostBytes: 4 * (leastBytes + pointBytes(shape)) };
}

/** Cholesky on the whole kernel matrix. A nearly singular one takes a pivoted factor, of up to 5n² numbers. */
export function factorCost(shape: Shape): Cost {
  const { rows } = shape;
  const leastBytes = choleskyBytes(rows);
  const work = rows ** 3 / 6 + rows ** 2 * entryWork(shape);
  return { work, leastBytes, mostBytes: 40 * rows ** 2 + pointBytes(shape) };
}

/** The share of kernel rows that a dual solver computes: about the share of support vectors. */
const VISITED_SHARE = 0.4;
/** Choosing rows and updating the gradient, for each kernel value; it is bound by memory, not arithmetic. */
const STEP_WORK = 50;
const FEWEST_CACHED_ROWS = 64;

/** A dual solver that computes kernel rows as it needs them. Its cache takes up to half of its budget. */
export function cacheCost(shape: Shape): Cost {
  const { rows } = shape;
  const leastBytes = 2 * pointBytes(shape) + 16 * rows * Math.min(rows, FEWEST_CACHED_ROWS);
  const work = VISITED_SHARE * rows ** 2 * (entryWork(shape) + STEP_WORK);
  return { work, leastBytes, mostBytes: leastBytes + 16 * rows ** 2 };
}

/** Passes over the rows, of scalar code, that coordinate descent is worth. */
const DESCENT_PASSES = 1000;

/** A dual solver with the linear kernel, which keeps w and so needs no kernel rows when they are many. */
export function descentCost(shape: Shape): Cost {
  const cached = cacheCost(shape);
  const work = Math.min(cached.work, DESCENT_PASSES * shape.rows * shape.width * Math.max(1, shape.classes));
  return { ...cached, work, leastBytes: pointBytes(shape) };
}

/** Nyström: normal equations on the centres, summed over blocks of rows. */
export function centersCost(shape: Shape, asked: number): Cost {
  const centers = Math.min(asked, shape.rows);
  const work = shape.rows * centers * (centers / 2 + 2 * entryWork(shape)) + centers ** 3;
  const leastBytes = pointBytes(shape) + nystromBytes(centers, Math.max(1, shape.classes));
  return { work, leastBytes, mostBytes: 4 * leastBytes };
}

/** Outside the heap: the encoded rows, those that the model keeps, their copy in the service, and row vectors. */
export const copyBytes = (shape: Shape): number =>
  3 * pointBytes(shape) + 8 * shape.rows * (8 + 2 * shape.classes);

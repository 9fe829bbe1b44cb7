/** Solves (A + penalty × D) x = b for a run of penalties, with one factorisation for them all where that pays. */
import { checkCancelled, jobPart, type Job } from '../runtime/job';
import { BAND, fromBandBasis, reduceToBand, solveBand, toBandBasis, type Symmetric } from './band-reduction';
import {
  cholesky,
  defineCholesky,
  solveCholesky,
  TILE,
  tileCount,
  type CholeskyTask,
  type Tile,
} from './cholesky';
import { padded } from './packed';
import { allocateVectors, scaleInto } from './paired';

/** A kind of positive semidefinite matrix. */
export interface MatrixKind<Source> {
  fillTile: (job: Job, source: Source, tile: Tile) => void;
  task: CholeskyTask<Source>;
  /** A pivot below this share of its diagonal entry, or a penalty below this share of the trace, is too small. */
  floor: number;
}

export const defineMatrix = <Source>(
  name: string,
  floor: number,
  fillTile: MatrixKind<Source>['fillTile'],
): MatrixKind<Source> => ({
  fillTile,
  floor,
  task: defineCholesky(name, fillTile),
});

export interface ShiftedSystem<Source> {
  kind: MatrixKind<Source>;
  source: Source;
  /** D, which is positive. */
  diagonal: Float64Array;
  rightSides: Float64Array[];
  penalties: number[];
  /** Multiply-adds for one entry of A. */
  entryCost: number;
}

/** A band reduction, on one thread, takes as long as this many Cholesky factorisations. */
const REDUCTION_COST = 5;

const bandSize = (size: number) => Math.ceil(size / BAND) * BAND;

/** D^−½ A D^−½, padded with zeros. */
function writeScaled<Source>(
  job: Job,
  { kind, source }: ShiftedSystem<Source>,
  scales: Float64Array,
): Symmetric {
  const size = bandSize(scales.length);
  // An odd number of cache lines a row keeps a column from landing in one cache set.
  const stride = size + 8;
  const values = job.heap.float64(size * stride);
  const out = job.heap.float64(TILE * TILE);
  for (let row = 0; row < size; row++)
    values.fill(
      0,
      row * stride + (row < scales.length ? scales.length : row - (row % TILE)),
      (row + 1) * stride,
    );
  for (let firstRow = 0; firstRow < scales.length; firstRow += TILE) {
    checkCancelled(job);
    for (let firstColumn = firstRow; firstColumn < scales.length; firstColumn += TILE) {
      const [rows, columns] = [firstRow, firstColumn].map((first) => Math.min(TILE, scales.length - first));
      kind.fillTile(job, source, { firstRow, rows, firstColumn, columns, out });
      for (let i = 0; i < rows; i++) {
        const [from, to, scale] = [
          i * padded(columns),
          (firstRow + i) * stride + firstColumn,
          scales[firstRow + i],
        ];
        for (let j = 0; j < columns; j++) values[to + j] = out[from + j] * scale * scales[firstColumn + j];
      }
    }
  }
  return { size, stride, values };
}

/** Leaves out the penalties that the reduction's rounding error would swamp. */
function solveTogether<Source>(job: Job, system: ShiftedSystem<Source>): (Float64Array[] | undefined)[] {
  const scales = system.diagonal.map((entry) => 1 / Math.sqrt(entry));
  const matrix = writeScaled(job, system, scales);
  const trace = scales.reduce((total, _, i) => total + matrix.values[i * matrix.stride + i], 0);
  const isSafe = (penalty: number) => penalty > system.kind.floor * trace;
  if (!system.penalties.some(isSafe)) return [];
  const reduction = reduceToBand(job, matrix);
  const sides = system.rightSides.map((side) => {
    const vector = job.heap.float64(matrix.size).fill(0);
    vector.set(side.map((value, i) => value * scales[i]));
    toBandBasis(job, reduction, vector);
    return vector;
  });
  const solved = system.penalties.map((penalty) => {
    if (!isSafe(penalty)) return undefined;
    checkCancelled(job);
    const vectors = allocateVectors(job, matrix.size, sides.length);
    sides.forEach((side, t) => vectors[t].set(side));
    solveBand(job, reduction, penalty, vectors);
    return vectors;
  });
  fromBandBasis(
    job,
    reduction,
    solved.flatMap((vectors) => vectors ?? []),
  );
  return solved.map((vectors) => vectors?.map((vector) => scaleInto(scales, vector, scales.slice())));
}

/** The time of one Cholesky factorisation, in multiply-adds on one thread. Each entry of the triangle takes size/3. */
export const choleskyCost = (job: Job, size: number, entryCost: number): number =>
  ((size ** 2 / 2) * (entryCost + size / 3)) / Math.min(job.threads, tileCount(size));

/** Whether `solveShifted` shares a band reduction among this many penalties, and its time in the same unit. */
export function planShifted(job: Job, size: number, entryCost: number, count: number) {
  const apart = count * choleskyCost(job, size, entryCost);
  const together = (size ** 2 / 2) * (entryCost + (REDUCTION_COST * size) / 3);
  const isShared = count > 1 && together < apart && 9 * bandSize(size) ** 2 < job.memoryBudget / 2;
  return { isShared, cost: isShared ? together : apart };
}

/** For each penalty, a solution for each right side, or null if the system is too close to singular. */
export function solveShifted<Source>(job: Job, system: ShiftedSystem<Source>): (Float64Array[] | null)[] {
  const { kind, source, diagonal, rightSides, penalties, entryCost } = system;
  const { isShared } = planShifted(job, diagonal.length, entryCost, penalties.length);
  const together = isShared ? job.heap.scope(() => solveTogether(job, system)) : [];
  return penalties.map(
    (penalty, step) =>
      together[step] ??
      job.heap.scope(() => {
        const part = isShared
          ? jobPart(job, 1, 1)
          : jobPart(job, step / penalties.length, (step + 1) / penalties.length);
        const factor = cholesky(
          part,
          kind.task,
          source,
          diagonal.map((entry) => penalty * entry),
          kind.floor,
        );
        return factor && solveCholesky(job, factor, rightSides);
      }),
  );
}

/** Chooses among the iterative and direct methods for (A + penalty × D) x = b by what each would cost. */
import { jobPart, type Job } from '../../runtime/job';
import { cholesky, choleskyBytes, solveCholesky } from '../cholesky';
import { choleskyCost, planShifted, solveShifted, type ShiftedSystem } from '../shifted';
import { solveByGradients } from './conjugate-gradients';
import { aroundCost, solveAround, solveFromLargest } from './path';
import { productCost, storedTiles, type Store } from './stored';
import type { StoredSystem } from './system';

export interface Solved {
  /** One for each right side. */
  solutions: Float64Array[];
  method: string;
}

export interface StorableSystem<Source> extends ShiftedSystem<Source> {
  store: Store<Source>;
  /** A's own diagonal. */
  entries: Float64Array;
}

/** Iterating is tried only if a direct method takes as long as this many products with A. */
const FEWEST_PRODUCTS = 40;
/** With more penalties than this, one basis for all is quicker than a preconditioned run for each. */
const MOST_SEPARATE_RUNS = 4;
/** A band reduction holds this many times the stored matrix, which stays beside it. */
const MOST_COPIES = 5;

/** What remains for falling penalties, by the cheaper of `solveShifted` and one factor with a basis around it. */
function planRest(job: Job, system: StoredSystem, penalties: number[]) {
  const { size } = system.matrix;
  const direct = planShifted(job, size, 0, penalties.length).cost;
  const around = penalties.length > 1 ? choleskyCost(job, size, 0) + aroundCost(system, penalties) : Infinity;
  return { isAround: around < direct, cost: Math.min(around, direct) };
}

type Keep = (method: string, penalties: number[], solutions: (Float64Array[] | null | undefined)[]) => void;

/** May overwrite the matrix, and may leave penalties unsolved. */
function factorRest(job: Job, system: StoredSystem, penalties: number[], keep: Keep): void {
  const { matrix, diagonal, rightSides } = system;
  const factorAt = (part: Job, penalty: number) =>
    cholesky(
      part,
      storedTiles.task,
      matrix,
      diagonal.map((entry) => penalty * entry),
      0,
      matrix.tiles,
    );
  if (penalties.length === 1) {
    const factor = factorAt(job, penalties[0]);
    keep('Cholesky', penalties, [factor && solveCholesky(job, factor, rightSides)]);
  } else if (planRest(job, system, penalties).isAround) {
    const centre = Math.sqrt(penalties[0]) * Math.sqrt(penalties[penalties.length - 1]);
    const factor = factorAt(jobPart(job, 0, 0.6), centre);
    if (factor)
      keep(
        'Cholesky and Lanczos',
        penalties,
        solveAround(jobPart(job, 0.6, 1), system, factor, centre, penalties),
      );
  } else if (MOST_COPIES * choleskyBytes(matrix.size) <= job.memoryBudget) {
    const direct = { kind: storedTiles, source: matrix, diagonal, rightSides, penalties, entryCost: 0 };
    keep('Cholesky', penalties, solveShifted(job, direct));
  }
}

/** For each penalty its solutions, or null if the system is too close to singular. */
export function solveByCheapest<Source>(job: Job, system: StorableSystem<Source>): (Solved | null)[] {
  const { kind, source, store, entries, diagonal, rightSides } = system;
  const size = diagonal.length;
  const solved = new Map<number, Solved>();
  const keep: Keep = (method, penalties, results) =>
    results.forEach((solutions, step) => solutions && solved.set(penalties[step], { solutions, method }));
  const distinct = [...new Set(system.penalties)].sort((a, b) => b - a);
  const unsolved = (penalties: number[]) => penalties.filter((penalty) => !solved.has(penalty));

  const trace = entries.reduce((total, entry, i) => total + entry / diagonal[i], 0);
  const safe = distinct.filter((penalty) => penalty > kind.floor * trace);
  const isWorthTrying =
    trace > 0 &&
    planShifted(job, size, 0, safe.length).cost > FEWEST_PRODUCTS * productCost(job, size, rightSides.length);
  const share = isWorthTrying ? safe.length / distinct.length : 0;
  const part = (from: number, to: number) => jobPart(job, from * share, to * share);
  if (isWorthTrying) {
    job.heap.scope(() => {
      const stored = { matrix: store(part(0, 0.15), source, size), entries, diagonal, trace, rightSides };
      const restCost = (penalties: number[]) => planRest(job, stored, penalties).cost;
      job.heap.scope(() => {
        if (safe.length > MOST_SEPARATE_RUNS)
          keep('Lanczos', safe, solveFromLargest(part(0.15, 0.5), stored, safe, restCost));
        else
          keep('Conjugate gradients', safe, solveByGradients(part(0.15, 0.5), stored, safe, restCost(safe)));
      });
      if (unsolved(safe).length > 0) factorRest(part(0.5, 1), stored, unsolved(safe), keep);
    });
  }
  const penalties = unsolved(distinct);
  const rest = unsolved(safe).length > 0 ? share / 2 : share;
  keep('Cholesky', penalties, solveShifted(jobPart(job, rest, 1), { ...system, penalties }));
  job.progress(1);
  return system.penalties.map((penalty) => solved.get(penalty) ?? null);
}

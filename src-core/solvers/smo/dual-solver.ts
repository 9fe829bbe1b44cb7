/** Solves one dual after another on the same Gram matrix, keeping the rows that it has computed. */
import { ActiveRows } from '../../gram/active-rows';
import type { Gram } from '../../gram/gram';
import { RoughRows } from '../../gram/rough-rows';
import { isIndefinite } from '../../kernels/expression';
import { coordinateCount } from '../../kernels/points';
import { SINGLE_EPSILON } from '../../linalg/single';
import { largest, tabulate } from '../../linalg/vectors';
import type { Job } from '../../runtime/job';
import { summarise, type DualProblem, type DualSolution } from './problem';
import { solveByRounds } from './rounds';
import { iterationLimit, solveDual, type SmoOptions } from './smo';

export type DualSolver = (problem: DualProblem, options: SmoOptions) => DualSolution;

/** More cache than this costs more in page faults than it saves. */
const LARGEST_CACHE = 2 ** 30;
const FEWEST_FOR_ROUNDS = 400;
/** With this many coordinates, fetching a distance that another width has computed beats float32. */
const WIDE = 256;
/** The most that rounding one kernel value may move a gradient, for float32 to find the way. */
const LARGEST_ROUNDING = 0.01;

function suitsRounds({ kernel, points, diagonal, shared }: Gram, { lower, upper }: DualProblem): boolean {
  // The rounds bound their float32 error by the diagonal, which says nothing of an indefinite kernel.
  if (isIndefinite(kernel)) return false;
  if (points.count < FEWEST_FOR_ROUNDS || (shared && coordinateCount(points) >= WIDE)) return false;
  const value = largest(diagonal);
  const bound = largest(tabulate(points.count, (v) => upper[v] - lower[v]));
  return value > 1e-9 && value < 1e9 && bound > 1e-20 && SINGLE_EPSILON * value * bound < LARGEST_ROUNDING;
}

/** It lives in the caller's heap scope. */
export function dualSolver(job: Job, gram: Gram): DualSolver {
  const budget = Math.min(LARGEST_CACHE, job.memoryBudget / 3);
  let rough: RoughRows | undefined;
  let exact: ActiveRows | undefined;
  return (problem, { tolerance, start, maxIterations = iterationLimit(gram.points.count) }) => {
    let spent = 0;
    const isSuited = suitsRounds(gram, problem);
    if (isSuited || start?.doubt) {
      rough ??= new RoughRows(job, gram, budget);
      // With no steps allowed, the rounds only make the start's gradient exact.
      const allowed = isSuited ? Math.floor(maxIterations / 2) : 0;
      const found = solveByRounds(job, rough, problem, { tolerance, start, maxIterations: allowed });
      const { beta, gradient, doubt, iterations } = found;
      if (found.isOptimal) return summarise(problem, { beta, gradient, doubt }, 'converged', iterations);
      [start, spent] = [{ beta, gradient }, iterations];
    }
    exact ??= new ActiveRows(job, gram, budget);
    const solution = solveDual(job, exact, problem, {
      tolerance,
      start,
      maxIterations: maxIterations - spent,
    });
    return { ...solution, iterations: solution.iterations + spent };
  };
}

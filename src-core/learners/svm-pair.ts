/** One two-class SVM, minimise ½‖w‖² + C Σ weightᵢ ξᵢ, at each step of a path of C values. */
import { ActiveRows } from '../gram/active-rows';
import { selectGram, type Gram } from '../gram/gram';
import { pick, range } from '../linalg/vectors';
import type { Job } from '../runtime/job';
import { scalePoint, type DualPoint, type DualProblem, type DualSolution } from '../solvers/smo/problem';
import { solveDual } from '../solvers/smo/smo';
import type { Path } from './learner';
import type { Output } from './model';

export interface Pair {
  /** Training rows, and their ±1 codes and weights. */
  rows: Int32Array;
  signs: Float64Array;
  weights: Float64Array;
}

export interface PairFit extends Omit<DualSolution, keyof DualPoint | 'bias'> {
  output: Output;
  /** The training rows whose α is at its bound. */
  bounded: Int32Array;
}

/** More cache than this costs more in page faults than it saves. */
const LARGEST_CACHE = 2 ** 30;

function dualOf({ signs, weights }: Pair, C: number): DualProblem {
  return {
    targets: signs,
    lower: signs.map((sign, i) => (sign < 0 ? -C * weights[i] : 0)),
    upper: signs.map((sign, i) => (sign > 0 ? C * weights[i] : 0)),
  };
}

const boundOf = ({ lower, upper }: DualProblem, i: number) => lower[i] + upper[i];

/** Growing β with C keeps the bounded support vectors bounded, which most of them stay. */
function warmStart(
  problem: DualProblem,
  C: number,
  last: { C: number; problem: DualProblem; point: DualPoint },
) {
  const start = scalePoint(problem, last.point, Number.isFinite(C) ? C / last.C : 1);
  if (Number.isFinite(C)) {
    start.beta = start.beta.map((beta, i) => {
      const bound = boundOf(problem, i);
      return last.point.beta[i] === boundOf(last.problem, i) || beta / bound > 1 ? bound : beta;
    });
  }
  return start;
}

export function solvePair(job: Job, whole: Gram, pair: Pair, path: Path): PairFit[] {
  return job.heap.scope(() => {
    const gram = pair.rows.length === whole.points.count ? whole : selectGram(job, whole, pair.rows);
    const rows = new ActiveRows(job, gram, Math.min(LARGEST_CACHE, job.memoryBudget / 2));
    const fits: PairFit[] = [];
    let last: Parameters<typeof warmStart>[2] | undefined;

    for (const step of range(path.length).sort((a, b) => path[a].C - path[b].C || a - b)) {
      const { C, tolerance } = path[step];
      const problem = dualOf(pair, C);
      const start = last && warmStart(problem, C, last);
      const { beta, gradient, bias, ...outcome } = solveDual(job, rows, problem, { tolerance, start });
      last = outcome.status === 'converged' ? { C, problem, point: { beta, gradient } } : undefined;
      const support = range(beta.length).filter((i) => beta[i] !== 0);
      const trainingRow = (i: number) => pair.rows[i];
      fits[step] = {
        ...outcome,
        output: { bias, indices: support.map(trainingRow), weights: pick(beta, support) },
        bounded: support.filter((i) => beta[i] === boundOf(problem, i)).map(trainingRow),
      };
    }
    return fits;
  });
}

/**
 * Minimises loss(f + b) + ½ penalty ‖f‖² by Newton's method, halving each step until the objective falls. A step is
 * found by conjugate gradients; once those are slow, each output's own block of the Hessian is factorised to guide them.
 */
import { choleskyBytes } from '../../linalg/cholesky';
import { mean, sum, tabulate } from '../../linalg/vectors';
import { checkCancelled, type Job } from '../../runtime/job';
import type { Columns, Derivatives, Likelihood } from './likelihoods';
import type { Inverse, Space } from './spaces';

/** A function and a bias for each output. `values` are the functions' alone, on the rows. */
export interface Point {
  coefficients: Columns;
  values: Columns;
  biases: number[];
}

export interface NewtonProblem {
  space: Space;
  likelihood: Likelihood;
  penalty: number;
  intercept: boolean;
}

export interface NewtonSolution extends Point {
  objective: number;
  iterations: number;
  converged: boolean;
}

const MOST_ITERATIONS = 200;
/** The share of the objective that a full step may still promise at the end. */
const TOLERANCE = 1e-12;
/** The same, once rounding error hides any further gain. */
const LOOSE_TOLERANCE = 1e-7;
/** For each row, an objective that counts as 0. */
const NEGLIGIBLE = 1e-4;
const SUFFICIENT_GAIN = 1e-4;
const SHORTEST_STEP = 2 ** -40;
/** Conjugate gradients stop at this share of the first squared residual. */
const RESIDUAL_SHARE = 1e-6;
const MOST_PLAIN_PRODUCTS = 80;
const MOST_PRODUCTS = 1000;

const addColumns = (x: Columns, factor: number, y: Columns): Columns =>
  x.map((column, k) => {
    const [other, total] = [y[k], new Float64Array(column.length)];
    for (let i = 0; i < total.length; i++) total[i] = column[i] + factor * other[i];
    return total;
  });

/** x + factor × y */
const add = (x: Point, factor: number, y: Point): Point => ({
  coefficients: addColumns(x.coefficients, factor, y.coefficients),
  values: addColumns(x.values, factor, y.values),
  biases: x.biases.map((bias, k) => bias + factor * y.biases[k]),
});

const scoresOf = ({ values, biases }: Point): Columns =>
  values.map((column, k) => tabulate(column.length, (i) => column[i] + biases[k]));

/** A gradient: like a point, but without values. */
type Slope = Omit<Point, 'values'>;

/** Softmax ignores what all its outputs share, so at the optimum they add up to 0. */
function centred(slope: Slope): Slope {
  const { coefficients, biases } = slope;
  if (biases.length === 1) return slope;
  const shared = tabulate(coefficients[0].length, (j) =>
    coefficients.reduce((total, own) => total + own[j], 0),
  );
  const centre = mean(biases);
  return {
    coefficients: addColumns(
      coefficients,
      -1 / biases.length,
      biases.map(() => shared),
    ),
    biases: biases.map((bias) => bias - centre),
  };
}

class Newton {
  private isStiff = false;

  constructor(
    private readonly job: Job,
    private readonly problem: NewtonProblem,
  ) {}

  solve(start?: Point): NewtonSolution {
    const { space, likelihood, intercept } = this.problem;
    const zeros = likelihood.biases.map(() => new Float64Array(space.size));
    let point =
      start ??
      this.withValues({ coefficients: zeros, biases: likelihood.biases.map((b) => (intercept ? b : 0)) });
    let objective = this.objectiveAt(point);
    for (let iterations = 1; iterations <= MOST_ITERATIONS; iterations++) {
      const derivatives = likelihood.derive(scoresOf(point));
      const gradient = this.slopeOf(derivatives.gradient, point);
      const step = this.findStep(derivatives, gradient);
      const promise = this.inner(gradient, step);
      const share = Math.abs(promise) / (objective + NEGLIGIBLE * point.values[0].length);
      const next = this.damp(point, step, objective, promise);
      if (next) ({ point, objective } = next);
      if (!next || share <= TOLERANCE)
        return { ...point, objective, iterations, converged: share <= LOOSE_TOLERANCE };
      this.job.progress(Math.max(0, Math.log(share) / Math.log(TOLERANCE)));
    }
    return { ...point, objective, iterations: MOST_ITERATIONS, converged: false };
  }

  private damp(from: Point, step: Point, before: number, promise: number) {
    for (let length = 1; promise > 0 && length >= SHORTEST_STEP; length /= 2) {
      const point = add(from, -length, step);
      const objective = this.objectiveAt(point);
      if (objective < before - SUFFICIENT_GAIN * length * promise) return { point, objective };
    }
    return null;
  }

  /** H⁻¹ gradient */
  private findStep(derivatives: Derivatives, gradient: Slope): Point {
    const { job } = this;
    const { space, penalty } = this.problem;
    const hasRoom = (derivatives.curvature.length + 2) * choleskyBytes(space.size) <= job.memoryBudget;
    if (!this.isStiff) {
      const plain = this.conjugateGradients(
        derivatives,
        gradient,
        [],
        hasRoom ? MOST_PLAIN_PRODUCTS : MOST_PRODUCTS,
      );
      if (plain.isSolved || !hasRoom) return plain.step;
      this.isStiff = true;
    }
    return job.heap.scope(() => {
      const inverses = derivatives.curvature.map((curvature) => space.invert(curvature, penalty));
      return this.conjugateGradients(derivatives, gradient, inverses, MOST_PRODUCTS).step;
    });
  }

  private conjugateGradients(
    derivatives: Derivatives,
    gradient: Slope,
    inverses: (Inverse | null)[],
    most: number,
  ) {
    const totals = derivatives.curvature.map((curvature) => sum(curvature) || 1);
    const scale = mean(totals) + this.problem.penalty;
    const guide = ({ coefficients, biases }: Slope) =>
      this.withValues(
        centred({
          coefficients: coefficients.map(
            (own, k) => inverses[k]?.(own) ?? tabulate(own.length, (j) => own[j] / scale),
          ),
          biases: biases.map((bias, k) => bias / Math.max(totals[k], RESIDUAL_SHARE * mean(totals))),
        }),
      );
    let residual = centred(gradient);
    let direction = guide(residual);
    let step = add(direction, -1, direction);
    let squared = this.inner(residual, direction);
    const goal = RESIDUAL_SHARE * squared;
    for (let products = 0; products < most && squared > Math.max(0, goal); products++) {
      checkCancelled(this.job);
      const bent = this.slopeOf(derivatives.hessianTimes(scoresOf(direction)), direction);
      const length = squared / this.inner(bent, direction);
      if (!(length > 0 && length < Infinity))
        return { step: products > 0 ? step : direction, isSolved: false };
      step = add(step, length, direction);
      residual = {
        coefficients: addColumns(residual.coefficients, -length, bent.coefficients),
        biases: residual.biases.map((bias, k) => bias - length * bent.biases[k]),
      };
      const guided = guide(residual);
      const next = this.inner(residual, guided);
      [direction, squared] = [add(guided, next / squared, direction), next];
    }
    return { step, isSolved: squared <= Math.max(0, goal) };
  }

  /** From a derivative by each score to one by the functions and biases, with the penalty's at that point. */
  private slopeOf(byRow: Columns, { coefficients }: Point): Slope {
    const { space, penalty, intercept } = this.problem;
    return {
      coefficients: addColumns(byRow.map(space.pull), penalty, coefficients),
      biases: byRow.map((column) => (intercept ? sum(column) : 0)),
    };
  }

  private withValues(slope: Slope): Point {
    return { ...slope, values: this.problem.space.values(slope.coefficients) };
  }

  private inner(x: Slope, y: Point): number {
    const { inner } = this.problem.space;
    return sum(
      x.biases.map(
        (bias, k) => bias * y.biases[k] + inner(x.coefficients[k], y.coefficients[k], y.values[k]),
      ),
    );
  }

  private objectiveAt(point: Point): number {
    const squaredNorm = this.inner({ ...point, biases: point.biases.map(() => 0) }, point);
    return this.problem.likelihood.loss(scoresOf(point)) + (this.problem.penalty * squaredNorm) / 2;
  }
}

export const solveNewton = (job: Job, problem: NewtonProblem, start?: Point): NewtonSolution =>
  new Newton(job, problem).solve(start);

/** How rows are held out. A group or time column in the problem changes how each method cuts them. */
import * as v from 'valibot';

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const MOST_REPEATS = 100;

const seed = v.pipe(v.number(), v.safeInteger());
const repeats = whole(1, MOST_REPEATS);

export const PlanSchema = v.variant('method', [
  v.object({ method: v.literal('folds'), folds: whole(2, 1e9), repeats, seed }),
  /** `share` of the rows are held out. */
  v.object({
    method: v.literal('holdout'),
    share: v.pipe(v.number(), v.gtValue(0), v.ltValue(1)),
    repeats,
    seed,
  }),
  v.object({ method: v.literal('leave-one-out'), seed }),
  /** The folds are the values of the problem's `foldColumn`. */
  v.object({ method: v.literal('column'), seed }),
  /** Trains on every row, and tests on another open data set. */
  v.object({ method: v.literal('test'), dataset: v.string(), seed }),
]);
export type Plan = v.InferOutput<typeof PlanSchema>;

export const defaultPlan = (seed = 0): Plan => ({ method: 'folds', folds: 5, repeats: 1, seed });

/** Ascending table rows. */
export interface Split {
  test: Int32Array;
  /** Left out, it is every other row of the `Splits`, so that leave-one-out needs no n × n memory. */
  train?: Int32Array;
  /** From 0. Within a repeat no row is tested twice. */
  repeat: number;
}

/** A plan applied to rows. */
export interface Splits {
  plan: Plan;
  rows: Int32Array;
  splits: Split[];
  /** In words: "5-fold cross-validation, by patient". */
  method: string;
  warnings: string[];
}

export function trainingRows({ rows, splits }: Pick<Splits, 'rows' | 'splits'>, index: number): Int32Array {
  const { test, train } = splits[index];
  let next = 0;
  return train ?? rows.filter((row) => row !== test[next] || (next++, false));
}

/** What one model made of one split's test rows. */
export interface HeldOut {
  /** The predicted number or class index. */
  values: Float64Array;
  /** For each class, a score that rises with it; empty for regression. Of two, the first is not read. */
  classScores: Float64Array[];
  /** Whether those scores are probabilities. */
  calibrated: boolean;
  converged: boolean;
  warnings: string[];
}

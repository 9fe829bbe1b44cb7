import * as v from 'valibot';
import { SCALINGS } from '../preprocess/encoder';

/** The share that a Gaussian process's band holds, unless `interval` says otherwise. */
export const USUAL_LEVEL = 0.95;

/** "95%", "99.9%". */
export const levelText = (level: number): string => `${Number((100 * level).toPrecision(10))}%`;

export const CLASS_WEIGHTS = ['none', 'balanced'] as const;

/** Everything that decides a fit, besides the data. A learner ignores the options that it does not declare. */
export const SettingsSchema = v.object({
  /** A name in the learner catalog. */
  model: v.string(),
  /** A kernel expression. A parameter left out gets a default from the training rows. */
  kernel: v.string(),
  /** The learner's declared parameters (C, lambda, tolerance). One left out gets its default. */
  parameters: v.record(v.string(), v.number()),
  scale: v.picklist(SCALINGS),
  intercept: v.boolean(),
  classWeight: v.picklist(CLASS_WEIGHTS),
  /** Whether to turn scores into class probabilities. */
  probabilities: v.optional(v.boolean()),
  /** With two classes, the second is predicted above this probability, or without probabilities this score. */
  threshold: v.optional(v.pipe(v.number(), v.finite())),
  /** Approximates the kernel on this many training rows (Nyström), for a learner that can. */
  centers: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  /** Asks a regression for prediction intervals that hold this share of new rows. */
  interval: v.optional(v.pipe(v.number(), v.gtValue(0), v.ltValue(1))),
  /** Has a Gaussian process start from the numbers that are given, instead of holding them. */
  refine: v.optional(v.boolean()),
  seed: v.pipe(v.number(), v.safeInteger()),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

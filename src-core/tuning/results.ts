/** What a sweep and a search give back. */
import * as v from 'valibot';
import { SettingsSchema } from '../learners/settings';
import { MetricsSchema, RankSchema, ValidationSchema } from '../selection/evaluation';

export const MOST_CELLS = 10_000;

/** A value for each swept parameter, by the name that `tunables` gives it. */
export const PointSchema = v.record(v.string(), v.number());
export type Point = v.InferOutput<typeof PointSchema>;

export const AxisSchema = v.object({ name: v.string(), values: v.array(v.number()) });
export type Axis = v.InferOutput<typeof AxisSchema>;

export const CellSchema = v.object({
  params: PointSchema,
  status: v.picklist(['ok', 'unconverged', 'failed']),
  /** Every metric of the task; all null if the cell failed. */
  metrics: MetricsSchema,
  standardErrors: MetricsSchema,
  /** Why it failed, or its first warning. */
  message: v.nullable(v.string()),
});
export type Cell = v.InferOutput<typeof CellSchema>;

/** The score of a whole way of choosing, with what it chose in each outer fold. */
export const NestedSchema = v.object({
  ...ValidationSchema.entries,
  choices: v.array(v.object({ params: PointSchema, settings: SettingsSchema })),
});
export type Nested = v.InferOutput<typeof NestedSchema>;

/** A kind of model at its best cell. Its score was used to choose that cell, so it is optimistic. */
export const CandidateSchema = v.object({
  ...v.omit(RankSchema, ['index']).entries,
  /** "SVM, Gaussian" */
  label: v.string(),
  settings: SettingsSchema,
  ...v.omit(CellSchema, ['standardErrors']).entries,
  /** Cells scored, of those planned. */
  tried: v.number(),
  planned: v.number(),
});
export type Candidate = v.InferOutput<typeof CandidateSchema>;

import * as v from 'valibot';

/** By metric name: accuracy for classes; rmse, mae and r2 for numbers. Null is undefined. */
export const MetricsSchema = v.record(v.string(), v.nullable(v.number()));
export type Metrics = v.InferOutput<typeof MetricsSchema>;

/** How well some predictions match the truth. */
export const EvaluationSchema = v.object({
  metrics: MetricsSchema,
  /** The same for always predicting the training rows' commonest class, or their mean. */
  baseline: MetricsSchema,
  /** confusion[actual][predicted]; null for regression. */
  confusion: v.nullable(v.array(v.array(v.number()))),
  /** Table rows (from 0) with their true and predicted number or class index; a seeded sample if many. */
  points: v.object({
    total: v.number(),
    rows: v.instance(Int32Array),
    actual: v.instance(Float64Array),
    predicted: v.instance(Float64Array),
  }),
});
export type Evaluation = v.InferOutput<typeof EvaluationSchema>;

/** The same for predictions of rows that the model never saw. */
export const ValidationResultSchema = v.object({
  ...EvaluationSchema.entries,
  /** In words: "5-fold cross-validation". */
  method: v.string(),
  converged: v.boolean(),
  warnings: v.array(v.string()),
});
export type ValidationResult = v.InferOutput<typeof ValidationResultSchema>;

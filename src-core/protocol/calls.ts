/** The one map of calls. Client and handler types derive from it, and both directions are validated. */
import * as v from 'valibot';
import { CoefficientsSchema, FitReportSchema, ValidatedScoreSchema } from '../learners/model';
import { ProblemSchema } from '../learners/problem';
import { SettingsSchema } from '../learners/settings';
import { EvaluationSchema, ValidationResultSchema } from '../selection/evaluation';
import { TableSummarySchema } from '../table/summary';
import { PictureRequestSchema, PictureSchema } from '../views/picture';

const id = v.pipe(v.string(), v.maxLength(100));
const rowIndex = v.pipe(v.number(), v.integer(), v.minValue(0));
const nothing = v.object({});

/** A file that the service holds. The window never sees or sends a path. */
export const FileRefSchema = v.object({ id, name: v.string() });
export type FileRef = v.InferOutput<typeof FileRefSchema>;

export const SampleSchema = v.object({
  id,
  title: v.string(),
  description: v.string(),
  /** Who made the data, and its terms; null for generated samples. */
  credit: v.nullable(v.string()),
  task: ProblemSchema.entries.task,
  rows: v.number(),
});
export type Sample = v.InferOutput<typeof SampleSchema>;

const OpenedDataSchema = v.object({ dataset: id, summary: TableSummarySchema });
export type OpenedData = v.InferOutput<typeof OpenedDataSchema>;

const fitInput = { dataset: id, problem: ProblemSchema, settings: SettingsSchema };

const FitResultSchema = v.object({
  /** The service keeps the few most recently used models. */
  model: id,
  /** With every default resolved to its number. */
  settings: SettingsSchema,
  classes: v.array(v.string()),
  rows: v.number(),
  rowsWithoutTarget: v.number(),
  report: FitReportSchema,
  /** For linear models, one for each output. */
  coefficients: v.nullable(v.array(CoefficientsSchema)),
  training: EvaluationSchema,
  /** Preprocessing and solving, without scoring the training rows. */
  seconds: v.number(),
  /** About the data and the fit; includes the report's. */
  warnings: v.array(v.string()),
});
export type FitResult = v.InferOutput<typeof FitResultSchema>;

export type { ValidationResult } from '../selection/evaluation';

export const calls = {
  'app.info': { input: nothing, output: v.object({ version: v.string(), threads: v.number() }) },
  'job.cancel': { input: v.object({ slot: id }), output: nothing },

  'samples.list': { input: nothing, output: v.array(SampleSchema) },
  'samples.open': { input: v.object({ sample: id }), output: OpenedDataSchema },

  'data.open': { input: v.object({ file: id }), output: OpenedDataSchema },
  'data.close': { input: v.object({ dataset: id }), output: nothing },
  /** The cells of those rows as text, in column order; null is missing. */
  'data.rows': {
    input: v.object({ dataset: id, rows: v.pipe(v.array(rowIndex), v.maxLength(1000)) }),
    output: v.array(v.array(v.nullable(v.string()))),
  },

  'model.fit': { input: v.object(fitInput), output: FitResultSchema },
  'model.picture': { input: v.object({ model: id, ...PictureRequestSchema.entries }), output: PictureSchema },
  'model.validate': {
    input: v.object({ ...fitInput, folds: v.pipe(v.number(), v.integer(), v.minValue(2)) }),
    output: ValidationResultSchema,
  },
  'model.save': {
    input: v.object({ model: id, validation: v.nullable(ValidatedScoreSchema) }),
    output: FileRefSchema,
  },
  'model.open': { input: v.object({ file: id }), output: v.object({ model: id }) },
  /** A CSV of the file's columns and the predictions. `raw` leaves text that a spreadsheet would run as it is. */
  'model.predict': {
    input: v.object({ model: id, file: id, raw: v.optional(v.boolean()) }),
    output: v.object({ file: FileRefSchema, rows: v.number(), warnings: v.array(v.string()) }),
  },
} as const;

export type CallName = keyof typeof calls;
export type CallInput<Name extends CallName> = v.InferOutput<(typeof calls)[Name]['input']>;
export type CallOutput<Name extends CallName> = v.InferOutput<(typeof calls)[Name]['output']>;

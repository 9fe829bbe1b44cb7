import * as v from 'valibot';
import { ReadChoicesSchema, ReadingSchema } from './choices';
import { COLUMN_TYPES } from './table';

export const ColumnSummarySchema = v.object({
  name: v.string(),
  type: v.picklist(COLUMN_TYPES),
  missing: v.number(),
  /** Distinct values, counted exactly up to 1,000 for numbers. */
  distinct: v.number(),
  min: v.optional(v.number()),
  max: v.optional(v.number()),
  /** Sorted names, for categories. */
  levels: v.optional(v.array(v.string())),
  /** Counts in equal bins from min to max, or for each level; empty for text. */
  histogram: v.array(v.number()),
  /** For text, what its cells list, if they are not prose or sequences. */
  holds: v.optional(v.picklist(['edges', 'numbers', 'rankings'])),
  /** Why the column is no feature unless the user makes it one, such as "identifier". */
  leftOut: v.optional(v.string()),
});
export type ColumnSummary = v.InferOutput<typeof ColumnSummarySchema>;

export const TableSummarySchema = v.object({
  name: v.string(),
  rows: v.number(),
  columns: v.array(ColumnSummarySchema),
  /** The target unless the user names another: the last column, or the label of a format that has one. */
  target: v.string(),
  choices: ReadChoicesSchema,
  reading: ReadingSchema,
  warnings: v.array(v.string()),
});
export type TableSummary = v.InferOutput<typeof TableSummarySchema>;

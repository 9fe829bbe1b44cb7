import * as v from 'valibot';
import { ReadChoicesSchema, ReadingSchema } from '../table/choices';
import { ColumnSummarySchema } from '../table/summary';
import { id, OpenedDataSchema } from './common';

/** The bytes that an open data set was read from, or a file that is not open. */
const SourceSchema = v.union([v.object({ dataset: id }), v.object({ file: id })]);
export type ImportSource = v.InferOutput<typeof SourceSchema>;

const PreviewSchema = v.object({
  /** False if only the file's beginning was read. */
  whole: v.boolean(),
  /** The first lines as they are written; none for a workbook. */
  lines: v.array(v.string()),
  /** Null if reading failed before it had found the table. */
  reading: v.nullable(ReadingSchema),
  failure: v.nullable(v.string()),
  table: v.nullable(
    v.object({
      rows: v.number(),
      columns: v.array(v.pick(ColumnSummarySchema, ['name', 'type'])),
      /** Of the first rows; null is missing. */
      cells: v.array(v.array(v.nullable(v.string()))),
      warnings: v.array(v.string()),
    }),
  ),
});
export type Preview = v.InferOutput<typeof PreviewSchema>;

export const importCalls = {
  /** Keeps no table. Of a large file, a preview of the beginning comes first, as a partial. */
  'import.preview': {
    input: v.object({ source: SourceSchema, choices: ReadChoicesSchema }),
    partial: PreviewSchema,
    output: PreviewSchema,
  },
  /** Whether a file that failed to open holds anything that other choices might read. */
  'import.mendable': { input: v.object({ file: id }), output: v.boolean() },
  /** New data sets from the bytes of these, which stay open. Test files take the new column types. */
  'import.reread': {
    input: v.object({ dataset: id, testFiles: v.array(id), choices: ReadChoicesSchema }),
    output: v.object({ data: OpenedDataSchema, testFiles: v.array(OpenedDataSchema) }),
  },
} as const;

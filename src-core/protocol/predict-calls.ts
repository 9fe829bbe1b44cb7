import * as v from 'valibot';
import { FileRefSchema, id } from './common';

export const predictCalls = {
  /** A CSV of the file's columns and the predictions. `raw` leaves text that a spreadsheet would run as it is. */
  'predict.file': {
    input: v.object({ model: id, file: id, raw: v.optional(v.boolean()) }),
    output: v.object({ file: FileRefSchema, rows: v.number(), warnings: v.array(v.string()) }),
  },
} as const;

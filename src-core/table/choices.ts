/** How a file is read: what the user chose, and what the reader then used. */
import * as v from 'valibot';
import { COLUMN_TYPES } from './table';

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'] as const;
/** A space stands for any run of spaces. */
export const DELIMITERS = [',', ';', '\t', '|', ' '] as const;

const guesses = {
  encoding: v.picklist(ENCODINGS),
  delimiter: v.picklist(DELIMITERS),
  /** Whether the table's first row holds names. */
  header: v.boolean(),
  /** Lines, or a sheet's rows, above the table. */
  skip: v.pipe(v.number(), v.integer(), v.minValue(0)),
  sheet: v.string(),
  decimal: v.picklist(['.', ',']),
  dateOrder: v.picklist(['day-first', 'month-first']),
  /** The words that are missing in every column. An empty cell always is. */
  missing: v.array(v.string()),
};

/** Each one overrides a guess. */
export const ReadChoicesSchema = v.partial(
  v.object({ ...guesses, types: v.record(v.string(), v.picklist(COLUMN_TYPES)) }),
);
export type ReadChoices = v.InferOutput<typeof ReadChoicesSchema>;

/** A field is absent where it does not apply to the file. */
export const ReadingSchema = v.object({
  ...v.partial(v.object(guesses)).entries,
  format: v.picklist(['delimited', 'xlsx', 'arff', 'libsvm']),
  gzip: v.optional(v.boolean()),
  sheets: v.optional(v.array(v.string())),
  /** Guesses that the file does not settle: what was assumed, and the other reading with its name. */
  doubts: v.array(
    v.object({ message: v.string(), other: v.object({ label: v.string(), choices: ReadChoicesSchema }) }),
  ),
});
export type Reading = v.InferOutput<typeof ReadingSchema>;

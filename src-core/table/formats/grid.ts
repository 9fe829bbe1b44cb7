import type { Reading } from '../choices';
import type { Progress } from '../source';
import type { ColumnType } from '../table';
import type { Locale } from '../values/locale';

/** Rows of cells as typed, and the line on which each begins. */
export interface Batch {
  rows: string[][];
  lines: number[];
}

/** What every file format is turned into, before any cell has a type. */
export interface Grid {
  /** Names as typed, which may be blank or repeated; made up if the file has none. */
  header: string[];
  /** No fewer than the rows. */
  capacity: number;
  locale: Locale;
  /** What the format settles. The notation of values is added once the columns have been read. */
  reading: Reading;
  /** By column, the type that the file declares. It stands unless the user or a model gives another. */
  types?: (ColumnType | undefined)[];
  /** By column, whether numbers come with a decimal point, whatever the locale or the user's choice. */
  pointNumbers?: boolean[];
  /** The label's name, in a format that has one. */
  target?: string;
  /** Whether a column that the file never mentions is one of zeros. */
  impliesZeros?(name: string): boolean;
  /** Rows as wide as the header. May be called again. */
  batches(onProgress?: Progress): Iterable<Batch>;
  /** Complete once `batches` has run to its end. */
  warnings(): string[];
}

const CELLS_IN_BATCH = 1 << 16;

/** For a format that is read a row at a time. */
export function* inBatches(rows: Iterable<{ cells: string[]; line: number }>): Generator<Batch> {
  let batch: Batch = { rows: [], lines: [] };
  for (const { cells, line } of rows) {
    batch.lines.push(line);
    if (batch.rows.push(cells) * cells.length < CELLS_IN_BATCH) continue;
    yield batch;
    batch = { rows: [], lines: [] };
  }
  yield batch;
}

/** Reads a grid without holding it: one pass settles each column's notation, and the next hands over its rows. */
import type { ReadChoices } from './choices';
import type { ColumnNotes } from './column-builder';
import type { Grid } from './formats/grid';
import type { Progress } from './source';
import { Census } from './values/census';
import { type Choice, chooseNotation } from './values/choose';
import { columnLocale } from './values/locale';
import { isMissingInNumbers, missingRule } from './values/missing';
import type { Notation } from './values/notations';
import { valueDoubts, valueRemarks } from './values/remarks';

/** A batch is worth a fork of the threads, and small enough to be garbage before it is old. */
const BATCH_ROWS = 256;
const BATCH_CELLS = 100_000;

export interface ValueColumn {
  name: string;
  /** Its place in the grid. */
  index: number;
  type: Notation['type'];
}

export type SurveyedColumn = ValueColumn & ColumnNotes & { choice: Choice };

/** Also meets any fault in the file, before anything has been made of it. */
export function surveyColumns(
  grid: Grid,
  columns: ValueColumn[],
  onProgress?: Progress,
  choices: ReadChoices = {},
): { rows: number; surveyed: SurveyedColumn[] } {
  const censuses = columns.map(({ type }) => new Census(type));
  const { clean } = missingRule(choices.missing);
  let rows = 0;
  for (const batch of grid.batches(onProgress)) {
    columns.forEach(({ index }, at) =>
      batch.rows.forEach((cells, row) => censuses[at].add(clean(cells[index]), batch.lines[row])),
    );
    rows += batch.rows.length;
  }
  const surveyed = columns.map((column, at) => {
    const { cells } = censuses[at];
    const choice = chooseNotation(cells, columnLocale(grid, column.index, choices), column.type);
    const missingWords = cells.map(({ text }) => text).filter((text) => text && isMissingInNumbers(text));
    return {
      ...column,
      choice,
      missingWords,
      remarks: valueRemarks(choice, cells),
      doubts: valueDoubts(column.name, choice),
    };
  });
  return { rows, surveyed };
}

/** The rows that `readTable` gives, in its order and as typed. */
export function* rowBatches(grid: Grid, onProgress?: Progress): Generator<string[][]> {
  const enough = Math.min(BATCH_ROWS, BATCH_CELLS / grid.header.length);
  let held: string[][] = [];
  for (const { rows } of grid.batches(onProgress)) {
    for (const cells of rows) {
      if (held.push(cells) < enough) continue;
      yield held;
      held = [];
    }
  }
  if (held.length > 0) yield held;
}

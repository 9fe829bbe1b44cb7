import { dataError } from '../runtime/errors';
import { quote } from '../runtime/wording';

/** A cell that a kernel cannot read. A family knows only the cell's place among the rows and features it was given. */
export class RowFault extends Error {
  /** Set when the rows are packed. */
  input = 0;

  constructor(
    public row: number,
    /** Null if the row as a whole is at fault. */
    readonly feature: number | null,
    cause: string,
  ) {
    super(cause);
  }
}

/** Runs the work, and gives any `RowFault` the row's number in the file and the column's name. */
export function namingRows<Result>(
  rowNumber: (row: number) => number,
  featureNames: (input: number) => string[],
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RowFault)) throw error;
    const column =
      error.feature === null ? '' : `, column ${quote(featureNames(error.input)[error.feature])}`;
    throw dataError(`Row ${rowNumber(error.row)}${column}: ${error.message}`);
  }
}

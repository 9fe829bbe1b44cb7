import { openGrid } from './formats/open';
import type { Progress, TableSource } from './source';

export interface Records {
  /** As typed, so a name may be blank or repeated; made up if the file has no header. */
  header: string[];
  /** The rows that `readTable` gives, in its order, each as wide as the header. Read while iterating, once. */
  batches: Iterable<string[][]>;
}

/** A file's cells as typed, for passing its columns through to another file. */
export function readRecords(source: TableSource, onProgress?: Progress): Records {
  const grid = openGrid(source, onProgress && (() => onProgress(0)));
  function* batches(): Generator<string[][]> {
    for (const { rows } of grid.batches(onProgress)) if (rows.length > 0) yield rows;
  }
  return { header: grid.header, batches: batches() };
}

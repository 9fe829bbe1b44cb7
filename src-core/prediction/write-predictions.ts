import type { Model } from '../learners/model';
import type { Job } from '../runtime/job';
import type { ReadChoices } from '../table/choices';
import type { TableSource } from '../table/source';
import { writeCsv, type CsvCell, type CsvOptions } from '../table/write-csv';
import { addedColumns, makeWay } from './added-columns';
import { describeFlags } from './flags';
import { openForPrediction } from './predict-file';
import type { Outcome } from './results';

export interface WriteOptions extends CsvOptions {
  /** Adds a last column that says why a row is flagged. */
  flags?: boolean;
  choices?: ReadChoices;
}

/** Writes the file's columns as typed, then the predictions, as CSV, a batch at a time. */
export function writePredictions(
  job: Job,
  model: Model,
  source: TableSource,
  options: WriteOptions,
  write: (text: string) => void,
): Outcome {
  const file = openForPrediction(job, model, source, options.choices);
  const added = addedColumns(model);
  const addedNames = [...added.map(({ name }) => name), ...(options.flags ? ['flags'] : [])];
  const own = makeWay(file.match.grid.header, addedNames);
  const outcome = file.predict(({ first, cells, prediction, flags }) => {
    const columns = added.map(({ values }) => values(prediction));
    const lines = cells.map((typed, row) => {
      const line: CsvCell[] = [...typed];
      added.forEach(({ levels }, at) => line.push(levels ? levels[columns[at][row]] : columns[at][row]));
      if (options.flags) line.push(describeFlags(flags[row] ?? []));
      return line;
    });
    if (first === 0) lines.unshift([...own.names, ...addedNames]);
    write(writeCsv(lines, options));
  });
  return { ...outcome, warnings: [...outcome.warnings, ...own.warnings] };
}

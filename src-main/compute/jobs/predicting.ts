import type { Model, Prediction } from '@core/learners/model';
import { predictRows } from '@core/learners/predict';
import { jobPart, type Job } from '@core/runtime/job';
import { quote } from '@core/runtime/wording';
import { readTable } from '@core/table/read';
import { readRecords } from '@core/table/records';
import { writeCsv, type CsvCell } from '@core/table/write-csv';
import { withSource, type HeldFile } from '../file-source';
import { readingProgress } from './reading';

interface AddedColumn {
  name: string;
  cell: (row: number) => CsvCell;
}

/** The file's columns as typed, then the predictions, as CSV. */
export function predictFile(job: Job, { model, file, raw }: { model: Model; file: HeldFile; raw: boolean }) {
  return withSource(file, (source) => {
    const types = Object.fromEntries(model.encoder.columns.map(({ name, type }) => [name, type]));
    const onProgress = readingProgress(jobPart(job, 0, 0.2), 'Reading');
    const { table, summary } = readTable(source, { types, onProgress });
    const everyRow = new Int32Array(table.rows).map((_, row) => row);
    const predicting = jobPart(job, 0.2, 0.8, 'Predicting');
    const prediction = predictRows(predicting, model, table, everyRow, {
      scores: model.classes.length === 2,
    });

    const added = addedColumns(model, prediction);
    const records = readRecords(source, readingProgress(jobPart(job, 0.8, 1), 'Writing'));
    const header = joinHeaders(records.header, added);
    const encode = (rows: CsvCell[][]) => Buffer.from(writeCsv(rows, { raw }));
    const pieces = [encode([header.names])];
    let written = 0;
    for (const batch of records.batches) {
      pieces.push(
        encode(batch.map((cells, at) => [...cells, ...added.map(({ cell }) => cell(written + at))])),
      );
      written += batch.length;
    }
    const warnings = [...summary.warnings, ...prediction.warnings, ...header.warnings];
    return { bytes: Buffer.concat(pieces), rows: table.rows, warnings };
  });
}

function addedColumns({ classes }: Model, { values, scores, probabilities }: Prediction): AddedColumn[] {
  if (classes.length === 0) return [{ name: 'prediction', cell: (row) => values[row] }];
  const label: AddedColumn = { name: 'prediction', cell: (row) => classes[values[row]] };
  const score: AddedColumn[] = classes.length === 2 ? [{ name: 'score', cell: (row) => scores[0][row] }] : [];
  const chances = (probabilities ?? []).map((column, at): AddedColumn => ({
    name: `p_${classes[at]}`,
    cell: (row) => column[row],
  }));
  return [label, ...score, ...chances];
}

/** On a clash the file's column gives way, so that a script which reads "prediction" gets this model's. */
function joinHeaders(own: string[], added: AddedColumn[]): { names: string[]; warnings: string[] } {
  const addedNames = added.map(({ name }) => name);
  const taken = new Set([...own, ...addedNames]);
  const warnings: string[] = [];
  const kept = own.map((name) => {
    if (!addedNames.includes(name.trim())) return name;
    let renamed = `input_${name.trim()}`;
    while (taken.has(renamed)) renamed = `input_${renamed}`;
    taken.add(renamed);
    warnings.push(`The file's own column ${quote(name)} is written as ${quote(renamed)}.`);
    return renamed;
  });
  return { names: [...kept, ...addedNames], warnings };
}

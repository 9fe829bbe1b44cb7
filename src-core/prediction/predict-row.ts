import type { Model } from '../learners/model';
import { predictRows } from '../learners/predict';
import type { Job } from '../runtime/job';
import { chooseNotation } from '../table/values/choose';
import { holdsValues, levelReader, valueReader } from './feature-reader';
import type { Flag, RowPrediction } from './results';

/** Predicts one row, typed in the order of the encoder's columns. */
export function predictTypedRow(job: Job, model: Model, cells: string[]): RowPrediction {
  const flags: Flag[] = [];
  const columns = model.encoder.columns.map((column, at) => {
    const text = (cells[at] ?? '').trim();
    const choose = () => chooseNotation([{ text, count: 1, line: 1 }], { continental: false }, column.type);
    const read = holdsValues(column) ? valueReader(column, choose().notation) : levelReader(column);
    return read([text], (_, kind) => flags.push({ column: column.name, kind }));
  });
  const table = { name: 'The row', rows: 1, columns };
  const { values, scores, probabilities, bounds } = predictRows(job, model, table, Int32Array.of(0), {
    bounds: true,
  });
  return {
    value: values[0],
    score: model.classes.length === 2 ? scores[0][0] : null,
    probabilities: probabilities?.map(([chance]) => chance) ?? null,
    ...(bounds && { bounds: { lower: bounds.lower[0], upper: bounds.upper[0] } }),
    flags,
  };
}

/** Rows by which a script tests itself. They are made from the encoder alone, so they give away no training row. */
import type { Model } from '../../learners/model';
import { predictRows } from '../../learners/predict';
import type { ColumnEncoding } from '../../preprocess/encoder';
import { createRandom, type Random } from '../../runtime/random';
import type { Job } from '../../runtime/job';
import { cellText } from '../../table/cells';
import { isNumeric, type Column } from '../../table/table';

const ROWS = 6;
/** Nearer to the boundary than this, rounding may decide the class. */
const CLEAR_LEAD = 1e-6;

export interface CheckRow {
  /** One for each of the encoder's columns; null is missing. */
  cells: (string | number | null)[];
  /** Null for regression, where the score gives the prediction, and on a boundary. */
  label: string | null;
  scores: number[];
  probabilities: number[] | null;
}

function madeUpColumn(encoding: ColumnEncoding, missingRow: number, random: Random): Column {
  const { name } = encoding;
  if (encoding.type === 'category' || encoding.type === 'text') {
    const known = encoding.type === 'category' ? encoding.levels : [];
    const levels = known.filter((level) => level !== null);
    const start = Math.floor(random.uniform() * levels.length);
    const isMissing = (row: number) => levels.length === 0 || (row === missingRow && known.includes(null));
    const codes = new Int32Array(ROWS).map((_, row) => (isMissing(row) ? -1 : (start + row) % levels.length));
    return { name, type: encoding.type, levels, codes };
  }
  const { type, min, max } = encoding;
  const values = new Float64Array(ROWS).map((_, row) => {
    if (row === missingRow) return NaN;
    const share = random.uniform();
    const value = min * (1 - share) + max * share;
    if (type === 'date') return Math.round(value);
    const short = Number(value.toPrecision(5));
    return short >= min && short <= max ? short : value;
  });
  return { name, type, values };
}

export function checkRows(job: Job, model: Model): CheckRow[] {
  const random = createRandom(0);
  // The last two rows each lack half of their cells.
  const columns = model.encoder.columns.map((encoding, at) =>
    madeUpColumn(encoding, ROWS - 1 - (at % 2), random),
  );
  const rows = new Int32Array(ROWS).map((_, row) => row);
  const table = { name: 'The check rows', rows: ROWS, columns };
  const { values, leads, scores, probabilities } = predictRows(job, model, table, rows);
  return Array.from(rows, (row) => ({
    cells: columns.map((column) => {
      const text = cellText(column, row);
      return text !== null && isNumeric(column) && column.type === 'number' ? column.values[row] : text;
    }),
    label: model.classes.length > 0 && leads[row] > CLEAR_LEAD ? model.classes[values[row]] : null,
    scores: scores.map((output) => output[row]),
    probabilities: probabilities && probabilities.map((ofClass) => ofClass[row]),
  }));
}

/**
 * Rows by which a script tests itself. They give away no more training data than the script holds already: plain
 * columns are made up from the encoder, and objects with a syntax, such as graphs, are those of the stored rows.
 */
import { familyOf } from '../../kernels/catalog';
import { kernelTerms } from '../../kernels/expression';
import type { Model } from '../../learners/model';
import { predictRows } from '../../learners/predict';
import { inputColumns } from '../../preprocess/encode';
import { isLogged, type ColumnEncoding } from '../../preprocess/encoder';
import { createRandom, type Random } from '../../runtime/random';
import type { Job } from '../../runtime/job';
import { cellText } from '../../table/cells';
import { isNumeric, type Column } from '../../table/table';
import { kernelOf } from './wiring';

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
  bounds?: number[];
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

/** `cells` are as a stored row has them: text, or numbers that may be logarithms. */
function storedColumn(encoding: ColumnEncoding, cells: (string | number)[]): Column {
  const { name } = encoding;
  if (encoding.type === 'category' || encoding.type === 'text') {
    const levels = cells.map(String);
    return {
      name,
      type: encoding.type,
      levels,
      codes: Int32Array.from(levels, (text, row) => (text ? row : -1)),
    };
  }
  return {
    name,
    type: encoding.type,
    values: Float64Array.from(cells, (cell) => (cell === '' ? NaN : Number(cell))),
  };
}

/** The columns that hold objects, by name. Null if there are some, and no stored row to take them from. */
function objectColumns(model: Model): Map<string, Column> | null {
  const {
    encoder,
    machine: { vectors },
  } = model;
  const kernel = kernelOf(model);
  const columns = new Map<string, Column>();
  if (!kernel || !vectors) return columns;
  for (const term of kernelTerms(kernel).filter((each) => familyOf(each).syntax)) {
    if (vectors.rows === 0) return null;
    const input = vectors.inputs[term.input];
    const stored = 'cells' in input ? input.cells : input.values;
    let offset = 0;
    for (const encoding of inputColumns(encoder, term.input)) {
      if ('values' in input && encoding.type === 'category') {
        offset += encoding.levels.length;
        continue;
      }
      const isLog = encoder.inputs[term.input].form === 'raw' && isLogged(encoding);
      const cells = Array.from({ length: ROWS }, (_, row) => {
        const cell = stored[Math.floor((row * vectors.rows) / ROWS) * input.width + offset];
        return isLog ? Math.exp(Number(cell)) : cell;
      });
      columns.set(encoding.name, storedColumn(encoding, cells));
      offset++;
    }
  }
  return columns;
}

export function checkRows(job: Job, model: Model): CheckRow[] {
  const objects = objectColumns(model);
  if (!objects) return [];
  const random = createRandom(0);
  // The last two rows each lack half of their cells.
  const columns = model.encoder.columns.map(
    (encoding, at) => objects.get(encoding.name) ?? madeUpColumn(encoding, ROWS - 1 - (at % 2), random),
  );
  const rows = new Int32Array(ROWS).map((_, row) => row);
  const table = { name: 'The check rows', rows: ROWS, columns };
  const { values, leads, scores, probabilities, bounds } = predictRows(job, model, table, rows, {
    bounds: true,
  });
  return Array.from(rows, (row) => ({
    cells: columns.map((column) => {
      const text = cellText(column, row);
      return text !== null && isNumeric(column) && column.type === 'number' ? column.values[row] : text;
    }),
    label: model.classes.length > 0 && leads[row] > CLEAR_LEAD ? model.classes[values[row]] : null,
    scores: scores.map((output) => output[row]),
    probabilities: probabilities && probabilities.map((ofClass) => ofClass[row]),
    ...(bounds && { bounds: [bounds.lower[row], bounds.upper[row]] }),
  }));
}

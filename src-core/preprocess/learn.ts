/** Learns imputing, levels and scaling from the training rows alone. */
import { largest, mean, medianInPlace, pick, range, smallest } from '../linalg/vectors';
import { dataError } from '../runtime/errors';
import { quote } from '../runtime/wording';
import { findColumn, isNumeric, type LevelColumn, type NumberColumn, type Table } from '../table/table';
import type {
  CategoryEncoding,
  ColumnEncoding,
  Encoder,
  InputSpec,
  NumberEncoding,
  Scaling,
} from './encoder';
import { learnRowKeys } from './given-matrix';

/** Squares and their sums must stay finite. */
export const LARGEST_VALUE = 1e150;

/** Moves the numbers that are present to the front. */
function keepPresent(values: Float64Array): number {
  let present = 0;
  for (let i = 0; i < values.length; i++) if (!Number.isNaN(values[i])) values[present++] = values[i];
  return present;
}

function squaresAbout(values: Float64Array, centre: number, unit: number): number {
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const deviation = (values[i] - centre) / unit;
    squares += deviation * deviation;
  }
  return squares;
}

function learnNumber(column: NumberColumn, rows: Int32Array, scale: Scaling | 'centre'): NumberEncoding {
  const values = pick(column.values, rows);
  const present = keepPresent(values);
  const [min, max] =
    present > 0 ? [smallest, largest].map((end) => end(values.subarray(0, present))) : [0, 0];
  if (Math.max(-min, max) > LARGEST_VALUE) {
    throw dataError(
      `Column ${quote(column.name)} has a value beyond ±${LARGEST_VALUE}, too large to compute with.`,
    );
  }
  const median = present > 0 ? medianInPlace(values.subarray(0, present)) : 0;
  values.fill(median, present);
  const encoding = { name: column.name, type: column.type, median, min, max };

  if (scale === 'none') return { ...encoding, centre: 0, factor: 1 };
  if (scale === 'centre') return { ...encoding, centre: median, factor: 1 };
  const span = max - min;
  // Values that differ only by rounding (0.1 + 0.2 and 0.3) are one value.
  const isConstant = span <= Math.max(2 * Number.EPSILON * Math.max(-min, max), 1 / LARGEST_VALUE ** 2);
  if (isConstant) return { ...encoding, centre: median, factor: 0 };
  if (scale === 'minmax') return { ...encoding, centre: (min + max) / 2, factor: 2 / span };
  const centre = mean(values);
  const squares = squaresAbout(values, centre, span);
  return { ...encoding, centre, factor: 1 / (span * Math.sqrt(squares / values.length)) };
}

/** Learns on the logarithms, and then puts the median and the range back in the column's own units. */
function learnLogged(column: NumberColumn, rows: Int32Array, scale: Scaling | 'centre'): NumberEncoding {
  const own = pick(column.values, rows);
  const logs = own.map((value) => (value > 0 ? Math.log(value) : NaN));
  const learned = learnNumber({ ...column, values: logs }, range(rows.length), scale);
  // exp(ln x) is not quite x, so a cell's own value is taken where there is one.
  const undo = (log: number) => own[logs.indexOf(log)] ?? Math.exp(log);
  return {
    ...learned,
    log: true,
    median: undo(learned.median),
    min: undo(learned.min),
    max: undo(learned.max),
  };
}

function learnCategory(column: LevelColumn, rows: Int32Array): CategoryEncoding {
  const seen = new Uint8Array(column.levels.length + 1);
  for (const row of rows) seen[column.codes[row] + 1] = 1;
  const levels: (string | null)[] = column.levels.filter((_, code) => seen[code + 1]);
  if (seen[0]) levels.push(null);
  return { name: column.name, type: 'category', levels };
}

function learnInput(table: Table, input: InputSpec): InputSpec {
  const { form, columns } = input;
  if (form === 'matrix') return { ...input, rowKeys: learnRowKeys(table, columns) };
  if (form !== 'list') return input;
  return { columns, form: columns.every((name) => isNumeric(findColumn(table, name))) ? 'raw' : 'text' };
}

/** Whether `learnInput` could have given this. */
export function isLearnedFrom({ form, columns, rowKeys }: InputSpec, asked: InputSpec): boolean {
  return (
    (asked.form === 'list' ? form === 'raw' || form === 'text' : form === asked.form) &&
    JSON.stringify(columns) === JSON.stringify(asked.columns) &&
    rowKeys?.length === (form === 'matrix' ? columns.length : undefined)
  );
}

/** `centre` shifts each number by its median and leaves its units alone. */
export function learnEncoder(
  table: Table,
  rows: Int32Array,
  asked: InputSpec[],
  scale: Scaling | 'centre',
  logs: readonly string[] = [],
): Encoder {
  const inputs = asked.map((input) => learnInput(table, input));
  const used = new Set(inputs.flatMap((input) => input.columns));
  const usedAsNumbers = new Set(inputs.flatMap((input) => (input.form === 'text' ? [] : input.columns)));
  const columns = [...used].map((name): ColumnEncoding => {
    const column = findColumn(table, name);
    if (!usedAsNumbers.has(name)) return { name, type: 'text' };
    if (!isNumeric(column)) return learnCategory(column, rows);
    return (logs.includes(name) ? learnLogged : learnNumber)(column, rows, scale);
  });
  return { columns, inputs };
}

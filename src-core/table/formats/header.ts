/** Finds where a table starts among title rows, and whether that row holds names or data. */
import { isMissingInNumbers } from '../values/missing';
import { isValue, isWord } from '../values/notations';
import { filledWidth, isComment, type SampleRow, usualWidth, withoutComments } from './split';

export interface TableStart {
  /** The index of the table's first row. */
  start: number;
  hasHeader: boolean;
}

const countFilled = (cells: string[]): number => cells.filter(Boolean).length;

/** The columns that hold numbers or dates, judged by the later rows, which are clear of titles. */
export function valueColumns(rows: SampleRow[], width: number): number[] {
  // A row with one cell may be a footnote.
  const wide = rows.filter(({ cells }) => filledWidth(cells) > 1);
  const table = wide.length > 1 ? wide : rows;
  const later = table.slice(table.length >> 1).slice(-30);
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const present = later.map(({ cells }) => cells[column] ?? '').filter((cell) => !isMissingInNumbers(cell));
    return present.filter(isValue).length > present.length * 0.6;
  });
}

/** Names that are numbers: pandas' 0, 1, 2, or years or wavelengths that are unlike the values below. */
function isNumberedHeader([first, ...others]: SampleRow[], columns: number[]): boolean {
  const named = columns.filter((column) => first.cells[column]);
  const names = named.map((column) => Number(first.cells[column]));
  if (names.length < 2 || others.length < 2) return false;
  if (first.cells.filter(Boolean).every((cell, at) => cell === String(at))) {
    return first.cells[0] === '' || names.length > 3 || others[0].cells.some((cell) => cell.includes('.'));
  }
  const standsApart = (column: number, at: number): boolean => {
    const values = others.map(({ cells }) => parseFloat(cells[column])).filter(Number.isFinite);
    const [min, max] = [Math.min(...values), Math.max(...values)];
    return Math.max(min - names[at], names[at] - max) > 3 * (max - min);
  };
  const step = names[1] - names[0];
  const even = names.every((name, at) => Math.abs(name - names[0] - at * step) < Math.abs(step) / 4);
  const years = names.every((name) => Number.isInteger(name) && name >= 1800 && name <= 2200);
  return even && (years || names.length > 2) && others.length > 3 && named.every(standsApart);
}

/** Of the rows above the data, the one that is most like a list of `width` names; −1 if all are titles. */
function bestHeader(above: SampleRow[], width: number): number {
  let best = -1;
  let bestScore = -Infinity;
  above.forEach(({ cells, line }, at) => {
    // pandas leaves the first name blank.
    const index = cells[0] === '' && cells[1] ? 1 : 0;
    if (cells.length < width - 1 || (countFilled(cells) + index < 2 && width > 1)) return;
    const score =
      Math.min(cells.filter(isWord).length + index, width) -
      Math.max(0, filledWidth(cells) - width) / 2 -
      (isComment(cells) ? 0.25 : 0);
    const afterGap = at > 0 && line > above[at - 1].line + 1;
    if (score > bestScore || (score === bestScore && (afterGap || isComment(cells)))) {
      [best, bestScore] = [at, score];
    }
  });
  return best;
}

/** With only text to go by, the first full row is the header unless its cells come again as levels. */
function findStartInText(rows: SampleRow[], width: number): TableStart {
  const isFull = ({ cells }: SampleRow): boolean =>
    countFilled(cells) >= Math.max(width / 2, Math.min(width, 2)) ||
    (cells[0] === '' && cells.length === width);
  const full = rows.findIndex((row) => isFull(row) && !(isComment(row.cells) && /^#\s/.test(row.cells[0])));
  const start = Math.max(0, full);
  const first = rows[start].cells;
  const others = rows.slice(start + 1).filter(({ cells }) => cells.some((cell, at) => cell !== first[at]));
  const columns = first.map((_, at) => others.map(({ cells }) => cells[at] ?? ''));
  const recurs = (at: number): boolean =>
    first[at] !== '' && columns[at].filter((c) => c === first[at]).length > 1;
  // A column called "spam" may hold "spam", so every other column must look like data too.
  const blendsIn = (at: number): boolean =>
    new Set(columns[at]).size > others.length / 2 &&
    first[at].length > columns[at].join('').length / others.length / 4;
  const isData = first.some((_, at) => recurs(at)) && first.every((_, at) => recurs(at) || blendsIn(at));
  return { start, hasHeader: !isData };
}

/** A row such as `-, mm, [kg]` under the names: no value where values belong, and no level of any column. */
export function isUnitsRow([first, ...others]: SampleRow[], width: number): boolean {
  if (others.length < 2) return false;
  const amongValues = valueColumns(others, width).map((column) => first.cells[column] ?? '');
  const units = amongValues.filter((cell) => cell === '-' || (isWord(cell) && cell.length <= 12));
  const recurs = first.cells.some((cell, at) => cell && others.some(({ cells }) => cells[at] === cell));
  const evident = units.length > 1 || units.some((unit) => /^[[(]/.test(unit));
  return evident && !recurs && !amongValues.some(isValue);
}

/** Whether a row that was taken for names would also pass for one of the rows below it. */
export function couldBeData({ cells: names }: SampleRow, body: SampleRow[]): boolean {
  const columns = valueColumns(body, names.length);
  // pandas leaves the name over its index blank.
  if (names[0] === '' && columns[0] === 0) return false;
  if (columns.length > 0) return columns.filter((at) => isValue(names[at])).length > columns.length / 2;
  const others = body.filter(({ cells }) => cells.some((cell, at) => cell !== names[at]));
  return names.some((name, at) => name !== '' && others.some(({ cells }) => cells[at] === name));
}

export function findTableStart(rows: SampleRow[]): TableStart {
  const plain = withoutComments(rows);
  const divided = plain.filter(({ cells }) => cells.length > 1);
  const width = usualWidth(divided.length > 0 ? divided : plain);
  const regular = plain.filter(({ cells }) => cells.length === width);
  const columns = valueColumns(regular, width);
  const usualFilled = Math.min(...regular.slice(-3).map(({ cells }) => countFilled(cells)));
  const isData = ({ cells }: SampleRow): boolean =>
    (countFilled(cells) > usualFilled / 2 || countFilled(cells) > 2) &&
    cells.length >= width - 1 &&
    columns.some((column) => cells[column]) &&
    !columns.some((column) => isWord(cells[column]));

  const firstData = rows.findIndex(isData);
  if (firstData < 0) return findStartInText(rows, width);
  const header = bestHeader(rows.slice(0, firstData), width);
  if (header >= 0) return { start: header, hasHeader: true };
  // A single name straight above the data, in a value column, is a header with gaps or one name short.
  const above = rows[firstData - 1];
  if (above && width === 2 && !isComment(above.cells) && above.line + 1 === rows[firstData].line) {
    return { start: firstData - 1, hasHeader: true };
  }
  return { start: firstData, hasHeader: isNumberedHeader(rows.slice(firstData), columns) };
}

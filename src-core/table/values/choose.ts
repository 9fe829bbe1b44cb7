/** Chooses one notation for a column, from its distinct cells. */
import { quote } from '../../runtime/wording';
import type { ColumnType } from '../table';
import { formatDate } from './dates';
import type { Locale } from './locale';
import { isMissingInNumbers } from './missing';
import { DAY_FIRST, DECIMAL_COMMA, DECIMAL_POINT, MONTH_FIRST, type Notation, reads } from './notations';
import { isZeroPadded } from './numbers';

export interface DistinctCell {
  /** Trimmed. */
  text: string;
  count: number;
  /** Where it first appears. */
  line: number;
}

export interface Choice {
  /** The notation that reads the most cells. */
  notation: Notation;
  /** Whether it reads enough of them to give the column its type. */
  fits: boolean;
  /** How many cells it reads. */
  good: number;
  /** Cells that it cannot read, and that do not stand for a missing value. */
  bad: DistinctCell[];
  /** Digits with leading zeros, such as postcodes: the first of them. */
  code?: string;
  /** The other notation, if it reads as many cells and the user has not chosen between them. */
  rival?: Notation;
  /** What was assumed, if the rival gives other values; with the rival, unless other columns speak against it. */
  assumption?: { remark: string; other?: Notation };
  /** Why the notation that the user chose was not used. */
  objection?: string;
}

export const countCells = (cells: DistinctCell[]): number => cells.reduce((sum, { count }) => sum + count, 0);

/** Up to a tenth of the cells, or one among at least three good ones. */
export const areFew = (bad: number, good: number): boolean => bad <= good / 9 || (bad === 1 && good >= 3);

function fitsDespite(bad: DistinctCell[], good: DistinctCell[]): boolean {
  // Among 0, 1 and 2, a recurring "3+" is one more level; among measurements, a recurring "<LOD" is not.
  if (good.length <= 10 && bad.some(({ count }) => count >= 3)) return false;
  return areFew(countCells(bad), countCells(good)) || (bad.length <= 3 && good.length > 20);
}

/** The likelier of two notations first, and whether that is safe to assume without saying so. */
function rank(type: Notation['type'], cells: DistinctCell[], locale: Locale): [Notation, Notation, boolean] {
  const has = (mark: string): boolean => cells.some(({ text }) => text.includes(mark));
  if (type === 'date') {
    const dayFirst = locale.continental || locale.decimalMark === ',' || !has('/');
    return dayFirst ? [DAY_FIRST, MONTH_FIRST, false] : [MONTH_FIRST, DAY_FIRST, false];
  }
  const commas = has(',');
  if (locale.decimalMark === ',') return [DECIMAL_COMMA, DECIMAL_POINT, commas];
  if (locale.decimalMark === '.' || !locale.continental) return [DECIMAL_POINT, DECIMAL_COMMA, !commas];
  return commas ? [DECIMAL_COMMA, DECIMAL_POINT, false] : [DECIMAL_POINT, DECIMAL_COMMA, false];
}

function assume(
  cells: DistinctCell[],
  used: Notation,
  other: Notation,
  locale: Locale,
): Choice['assumption'] {
  const example = cells.find(({ text }) => reads(other, text) && used.read(text) !== other.read(text));
  if (!example) return undefined;
  const show = ({ type, read }: Notation): string =>
    (type === 'date' ? formatDate : String)(read(example.text));
  const remark = `${quote(example.text)} (line ${example.line}) was read as ${show(used)}, but could mean ${show(other)}.`;
  const isSettled = used.type === 'number' && used.choices.decimal === locale.decimalMark;
  return isSettled ? { remark: `${remark} Other cells in the file have ${used.name}.` } : { remark, other };
}

function tryNotation(notation: Notation, cells: DistinctCell[]): Choice {
  const good: DistinctCell[] = [];
  const bad: DistinctCell[] = [];
  for (const cell of cells) (reads(notation, cell.text) ? good : bad).push(cell);
  return { notation, good: countCells(good), bad, fits: good.length > 0 && fitsDespite(bad, good) };
}

/** The user's notation, unless the column is plainly written in the other. */
function obey(chosen: Choice, other: Choice): Choice {
  if (chosen.fits || other.good <= chosen.good) return chosen;
  const { text, line } = chosen.bad.find((cell) => reads(other.notation, cell.text)) ?? chosen.bad[0];
  const cause = `${quote(text)} (line ${line}) cannot be read with ${chosen.notation.name}, as was chosen`;
  return { ...other, objection: `${cause}, so the column was read with ${other.notation.name}.` };
}

function chooseWithin(type: Notation['type'], cells: DistinctCell[], locale: Locale): Choice {
  const [likely, unlikely, safe] = rank(type, cells, locale);
  const [first, second] = [tryNotation(likely, cells), tryNotation(unlikely, cells)];
  const key = type === 'date' ? 'dateOrder' : 'decimal';
  const chosen = locale.chosen?.[key];
  if (chosen) return likely.choices[key] === chosen ? obey(first, second) : obey(second, first);
  if (first.good !== second.good) return first.good > second.good ? first : second;
  const good = cells.filter(({ text }) => reads(likely, text));
  return { ...first, rival: unlikely, assumption: safe ? undefined : assume(good, likely, unlikely, locale) };
}

export function chooseNotation(all: DistinctCell[], locale: Locale, forced?: ColumnType): Choice {
  const cells = all.filter(({ text }) => !isMissingInNumbers(text));
  if (forced === 'number' || forced === 'date') return chooseWithin(forced, cells, locale);
  const numbers = chooseWithin('number', cells, locale);
  if (numbers.fits) {
    const code = cells.find(({ text }) => isZeroPadded(text))?.text;
    const isCode = code && cells.every(({ text }) => /^\d+$/.test(text) || !reads(numbers.notation, text));
    return isCode ? { ...numbers, fits: false, code } : numbers;
  }
  const dates = chooseWithin('date', cells, locale);
  return dates.good > numbers.good ? dates : numbers;
}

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
  /** What was assumed, if the cells can be read in another way. */
  assumption?: string;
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

function describeAssumption(cells: DistinctCell[], chosen: Notation, other: Notation): string | undefined {
  const example = cells.find(({ text }) => reads(other, text) && chosen.read(text) !== other.read(text));
  if (!example) return undefined;
  const show = ({ type, read }: Notation): string =>
    (type === 'date' ? formatDate : String)(read(example.text));
  const plainly = chosen.type === 'date' ? 'dates as year-month-day' : 'numbers without thousands separators';
  return (
    `${quote(example.text)} (line ${example.line}) was read as ${show(chosen)}, but could mean ${show(other)}. ` +
    `If it does, save the ${plainly}${chosen.type === 'date' ? '' : ' and with a decimal point'}.`
  );
}

function chooseWithin(type: Notation['type'], cells: DistinctCell[], locale: Locale): Choice {
  const [likely, unlikely, safe] = rank(type, cells, locale);
  const readBy = (notation: Notation): DistinctCell[] => cells.filter(({ text }) => reads(notation, text));
  const first = readBy(likely);
  const second = safe && first.length === cells.length ? [] : readBy(unlikely);
  const lead = countCells(first) - countCells(second);
  const [notation, good] = lead >= 0 ? [likely, first] : [unlikely, second];
  const bad = good.length === cells.length ? [] : cells.filter(({ text }) => !reads(notation, text));
  return {
    notation,
    good: countCells(good),
    bad,
    fits: good.length > 0 && fitsDespite(bad, good),
    assumption: lead === 0 && !safe ? describeAssumption(good, likely, unlikely) : undefined,
  };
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

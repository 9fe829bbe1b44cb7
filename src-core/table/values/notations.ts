import type { ReadChoices } from '../choices';
import { readDate } from './dates';
import { isMissingInNumbers } from './missing';
import { readCommaNumber, readPointNumber } from './numbers';

/** One way of writing values. A column has one notation for all of its cells. */
export interface Notation {
  type: 'number' | 'date';
  /** As in "read with a decimal comma". */
  name: string;
  /** How the user asks for it. */
  choices: Pick<ReadChoices, 'decimal' | 'dateOrder'>;
  /** NaN if the trimmed cell is not written this way. */
  read: (cell: string) => number;
}

export const DECIMAL_POINT: Notation = {
  type: 'number',
  name: 'a decimal point',
  choices: { decimal: '.' },
  read: readPointNumber,
};
export const DECIMAL_COMMA: Notation = {
  type: 'number',
  name: 'a decimal comma',
  choices: { decimal: ',' },
  read: readCommaNumber,
};
export const DAY_FIRST: Notation = {
  type: 'date',
  name: 'the day first',
  choices: { dateOrder: 'day-first' },
  read: (cell) => readDate(cell, true),
};
export const MONTH_FIRST: Notation = {
  type: 'date',
  name: 'the month first',
  choices: { dateOrder: 'month-first' },
  read: (cell) => readDate(cell, false),
};
const NOTATIONS = [DECIMAL_POINT, DECIMAL_COMMA, DAY_FIRST, MONTH_FIRST];

export const reads = (notation: Notation, cell: string): boolean => !Number.isNaN(notation.read(cell));

export const isNumber = (cell: string): boolean => reads(DECIMAL_POINT, cell) || reads(DECIMAL_COMMA, cell);

/** A number or a date, in any notation. */
export const isValue = (cell: string): boolean => NOTATIONS.some((notation) => reads(notation, cell));

/** Neither a value nor a way of saying that one is missing. */
export const isWord = (cell = ''): boolean => !isMissingInNumbers(cell) && !isValue(cell);

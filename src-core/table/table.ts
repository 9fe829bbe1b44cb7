/** A table as typed columns. Arrays live in SharedArrayBuffers, so handing one to a thread copies nothing. */
import { dataError } from '../runtime/errors';
import { quote, quoteList } from '../runtime/wording';
import type { ReadChoices } from './choices';

export const COLUMN_TYPES = ['number', 'category', 'date', 'text'] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

/** Cells whose text the column does not otherwise keep: words for missing, and digits too many for a number. */
export interface TypedCells {
  /** For each row, an index into `texts`, or −1. */
  codes: Int32Array;
  texts: string[];
}

export interface NumberColumn {
  name: string;
  type: 'number' | 'date';
  /** NaN is missing. Dates are days since 1970-01-01 UTC. */
  values: Float64Array;
  /** Each distinct value as it was typed ("+1", "2.0"); absent when there are too many to be classes. */
  spellings?: Map<number, string>;
  typed?: TypedCells;
}

export interface LevelColumn {
  name: string;
  type: 'category' | 'text';
  /** Indices into `levels`; −1 is missing. */
  codes: Int32Array;
  /** Distinct cells, sorted: as numbers if all are, otherwise by code point. */
  levels: string[];
  typed?: TypedCells;
}

export type Column = NumberColumn | LevelColumn;

export interface Table {
  /** The file's name, without its folder. */
  name: string;
  rows: number;
  /** Names are unique. */
  columns: Column[];
  /** What the user chose when it was read, if anything. */
  choices?: ReadChoices;
  /** Where a test file's rows begin, if one is appended. */
  firstTestRow?: number;
}

export const isNumeric = (column: Column): column is NumberColumn => 'values' in column;

export const isMissing = (column: Column, row: number): boolean =>
  isNumeric(column) ? Number.isNaN(column.values[row]) : column.codes[row] < 0;

export function findColumn<C extends { name: string }>(
  table: { name: string; columns: C[] },
  name: string,
): C {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column) return column;
  const names = table.columns.map((candidate) => candidate.name);
  throw dataError(`${table.name} has no column ${quote(name)}. Its columns are ${quoteList(names, 12)}.`);
}

/** By name, for reading another file like this one. */
export const columnTypes = ({ columns }: Table): Record<string, ColumnType> =>
  Object.fromEntries(columns.map(({ name, type }) => [name, type]));

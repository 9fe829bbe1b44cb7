import Papa from 'papaparse';
import { isNumber } from './values/notations';

/** Null and NaN are written as empty cells. */
export type CsvCell = string | number | null;

export interface CsvOptions {
  /** Leaves text that a spreadsheet would run as a formula as it is. */
  raw?: boolean;
}

function runsAsFormula(text: string): boolean {
  if (!/^\s*[-+=@]/.test(text)) return false;
  const trimmed = text.trim();
  return trimmed !== '+' && trimmed !== '-' && !isNumber(trimmed);
}

/** Rows as lines of CSV that each end in LF, so that batches can be joined. Numbers are written exactly. */
export function writeCsv(rows: readonly (readonly CsvCell[])[], { raw = false }: CsvOptions = {}): string {
  if (rows.length === 0) return '';
  const textOf = (cell: CsvCell): string => {
    if (typeof cell === 'string') return !raw && runsAsFormula(cell) ? `'${cell}` : cell;
    if (cell === null || Number.isNaN(cell)) return '';
    // The same digits as String gives, but V8 caches those in its old space, which a long file would fill.
    return Number.isFinite(cell) ? JSON.stringify(cell) : String(cell);
  };
  const texts = rows.map((cells) => cells.map(textOf));
  // A spreadsheet set to split on semicolons or tabs would otherwise find a new cell, and a formula, in there.
  const quotes = (text: string): boolean => /[;\t]/.test(text);
  return `${Papa.unparse(texts, { newline: '\n', quotes })}\n`;
}

import { type Column, isMissing, isNumeric } from './table';
import { formatDate } from './values/dates';

/** A cell for display; null is missing. Numbers and dates show what was understood, not how it was typed. */
export function cellText(column: Column, row: number): string | null {
  if (isMissing(column, row)) return null;
  if (!isNumeric(column)) return column.levels[column.codes[row]];
  return column.type === 'date' ? formatDate(column.values[row]) : String(column.values[row]);
}

/** A cell for a kernel that reads text, to which NA is two letters and 1.50 four characters. */
export function typedText(column: Column, row: number): string {
  const kept = column.typed?.texts[column.typed.codes[row]];
  const spelt = isNumeric(column) ? column.spellings?.get(column.values[row]) : undefined;
  return kept ?? spelt ?? cellText(column, row) ?? '';
}

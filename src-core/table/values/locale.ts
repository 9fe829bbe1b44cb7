import type { ReadChoices } from '../choices';
import { DECIMAL_COMMA, DECIMAL_POINT, reads } from './notations';

/** What the rest of a file suggests, for a column whose own cells can be read in two ways. */
export interface Locale {
  /** The only decimal mark that other cells prove. */
  decimalMark?: '.' | ',';
  /** Semicolons are the delimiter where commas are decimal marks and days come before months. */
  continental: boolean;
  /** What the user says, which comes before any suggestion. */
  chosen?: Pick<ReadChoices, 'decimal' | 'dateOrder'>;
}

export function detectLocale(cells: string[], continental: boolean): Locale {
  const point = cells.some((cell) => reads(DECIMAL_POINT, cell) && !reads(DECIMAL_COMMA, cell));
  const comma = cells.some((c) => c.includes(',') && reads(DECIMAL_COMMA, c) && !reads(DECIMAL_POINT, c));
  return { decimalMark: point === comma ? undefined : point ? '.' : ',', continental };
}

/** Numbers that a format stores as such have a decimal point, whatever the user chose for those typed as text. */
export function columnLocale(
  { locale, pointNumbers }: { locale: Locale; pointNumbers?: boolean[] },
  column: number,
  { decimal, dateOrder }: ReadChoices,
): Locale {
  return { ...locale, chosen: { decimal: pointNumbers?.[column] ? '.' : decimal, dateOrder } };
}

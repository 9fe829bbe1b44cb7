/** Turns cells as typed into the columns that a model expects, and flags those unlike its training rows. */
import { range } from '../linalg/vectors';
import type { CategoryEncoding, ColumnEncoding, NumberEncoding } from '../preprocess/encoder';
import { levelFinder } from '../table/levels';
import type { Column, LevelColumn } from '../table/table';
import { isMissingEverywhere, isMissingInNumbers } from '../table/values/missing';
import type { Notation } from '../table/values/notations';
import type { Flag } from './results';

/** A value is far if it lies beyond the training range by more than this share of the range's width, as the model reads it. */
const FAR_SHARE = 0.5;

/** Takes a column's trimmed cells. */
export type FeatureReader = (cells: string[], flag: (row: number, kind: Flag['kind']) => void) => Column;

export const holdsValues = (column: ColumnEncoding): column is NumberEncoding =>
  column.type === 'number' || column.type === 'date';

export function valueReader(
  { name, type, log, min, max }: NumberEncoding,
  notation: Notation,
): FeatureReader {
  const slack = log ? (max / min) ** FAR_SHARE : FAR_SHARE * max - FAR_SHARE * min;
  const [low, high] = log ? [min / slack, max * slack] : [min - slack, max + slack];
  return (cells, flag) => {
    const values = new Float64Array(cells.length);
    cells.forEach((cell, row) => {
      const value = (values[row] = notation.read(cell));
      if (log && value <= 0) flag(row, 'not-positive');
      else if (value < low || value > high) flag(row, 'far');
      else if (Number.isNaN(value) && !isMissingInNumbers(cell)) flag(row, 'unreadable');
    });
    return { name, type, values };
  };
}

/** One of the model's levels is that level, even if it is also a word for missing, as Namibia's NA is. */
export function levelReader(
  encoding: Exclude<ColumnEncoding, NumberEncoding>,
  meansMissing = isMissingEverywhere,
): FeatureReader {
  const { name, type } = encoding;
  const known: CategoryEncoding['levels'] = type === 'category' ? encoding.levels : [];
  const find = levelFinder(known.filter((level) => level !== null));
  const knowsMissing = known.includes(null);
  return (cells, flag): LevelColumn => {
    const codes = new Int32Array(cells.length);
    const levels = cells.map((cell, row) => {
      const level = find(cell);
      const isMissing = level === undefined && meansMissing(cell);
      codes[row] = isMissing ? -1 : row;
      if (type === 'category' && (isMissing ? !knowsMissing : level === undefined)) flag(row, 'unseen');
      return level ?? cell;
    });
    // Encoding only looks levels up, so they need be neither distinct nor sorted.
    return { name, type, codes, levels, typed: { codes: range(cells.length), texts: cells } };
  };
}

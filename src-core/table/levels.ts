/** Turns a column's distinct cells into sorted levels. */
import type { LevelColumn } from './table';
import { countCells, type DistinctCell } from './values/choose';
import { readPointNumber } from './values/numbers';

const MOST_LEVELS = 1000;
const BOOLEAN = /^(?:true|false|yes|no)$/i;

/** Plain `<` compares UTF-16 units, which puts emoji before some letters. */
function byCodePoint(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

function sortLevels(levels: string[]): string[] {
  if (levels.some((level) => Number.isNaN(readPointNumber(level)))) return levels.sort(byCodePoint);
  return levels.sort((a, b) => readPointNumber(a) - readPointNumber(b) || byCodePoint(a, b));
}

/** Two encodings of an accent, or TRUE and true among booleans, are one level, spelt the commoner way. */
function levelNamer(cells: DistinctCell[]): (text: string) => string {
  const areBooleans = cells.every(({ text }) => BOOLEAN.test(text));
  const keyOf = (text: string): string => (areBooleans ? text.toLowerCase() : text.normalize());
  if (cells.every(({ text }) => keyOf(text) === text)) return (text) => text;
  const rarestFirst = [...cells].sort((a, b) => a.count - b.count || byCodePoint(b.text, a.text));
  const spellings = new Map(rarestFirst.map(({ text }) => [keyOf(text), text]));
  return (text) => spellings.get(keyOf(text)) ?? text;
}

/** Finds a cell of another file among known levels, as typed or else in another spelling of the same level. */
export function levelFinder(levels: readonly string[]): (text: string) => string | undefined {
  const keyOf = (text: string): string => (BOOLEAN.test(text) ? text.toLowerCase() : text.normalize());
  const exact = new Set(levels);
  const byKey = new Map(levels.map((level) => [keyOf(level), level]));
  return (text) => (exact.has(text) ? text : byKey.get(keyOf(text)));
}

/** Text hardly repeats, or is as long as sentences are. */
function isFreeText(cells: DistinctCell[]): boolean {
  if (cells.length > MOST_LEVELS) return true;
  const share = cells.length / countCells(cells);
  const meanLength = cells.reduce((sum, { text }) => sum + text.length, 0) / cells.length;
  return (cells.length > 20 && share > 0.5) || (cells.length > 2 && meanLength > 30 && share > 0.25);
}

/** `indices` gives each row's place in `cells`. */
export function buildLevelColumn(
  name: string,
  cells: DistinctCell[],
  indices: Float64Array,
  isMissing: (text: string) => boolean,
  type?: LevelColumn['type'],
): LevelColumn {
  const present = cells.filter(({ text }) => !isMissing(text));
  const levelOf = levelNamer(present);
  const levels = sortLevels([...new Set(present.map(({ text }) => levelOf(text)))]);
  const places = new Map(levels.map((level, code) => [level, code]));
  const codeOf = Int32Array.from(cells, ({ text }) => places.get(levelOf(text)) ?? -1);
  const codes = new Int32Array(new SharedArrayBuffer(4 * indices.length));
  for (let row = 0; row < codes.length; row++) codes[row] = codeOf[indices[row]];
  return { name, type: type ?? (isFreeText(present) ? 'text' : 'category'), codes, levels };
}

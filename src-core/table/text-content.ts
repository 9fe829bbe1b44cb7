/** What a column of free text holds, if it is not prose or sequences. */
import type { ColumnSummary } from './summary';

const CELLS_READ = 50;

/** The items of a cell lie between spaces, commas, semicolons or brackets. */
export const itemsOf = (cell: string): string[] => cell.match(/[^\s,;[\]()]+/g) ?? [];

/** Two node numbers, or one alone. */
export const EDGE = /^(\d{1,15})(?:-(\d{1,15}))?$/;
export const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function isRanking(items: string[]): boolean {
  const ranks = items.map(Number).sort((a, b) => a - b);
  return (ranks[0] === 0 || ranks[0] === 1) && ranks.every((rank, at) => rank === ranks[0] + at);
}

export function guessContent(levels: string[]): ColumnSummary['holds'] {
  const step = Math.ceil(levels.length / CELLS_READ);
  const cells = levels.filter((_, at) => at % step === 0).map(itemsOf);
  if (cells.every((items) => items.length <= 1)) return undefined;
  const allAre = (pattern: RegExp) => cells.every((items) => items.every((item) => pattern.test(item)));
  if (allAre(DECIMAL)) return cells.every(isRanking) ? 'rankings' : 'numbers';
  return allAre(EDGE) ? 'edges' : undefined;
}

/** Plots that sit in a table's cell, one to a row. */
import type { Standing } from '../../views/standings';
import { markup, type Content, type Markup } from '../markup';
import { colourOf, drawing } from './frame';

const CELL = { width: 130, height: 18 };
const MIDDLE = CELL.height / 2;

/** `share` runs from −1 to 1. */
export function signedBar(share: number, description: string): Markup {
  const [centre, length] = [CELL.width / 2, (Math.abs(share) * CELL.width) / 2];
  return drawing(
    CELL,
    description,
    markup`<rect x="${share < 0 ? centre - length : centre}" y="4" width="${length}" height="10" fill="${colourOf(share < 0 ? 5 : 0)}"/><path class="rule" d="M${centre} 0v${CELL.height}"/>`,
  );
}

/** `place` puts a score between 0 and 1. */
export function intervalBar(
  { score, interval }: Standing,
  { place, baseline }: { place: (score: number) => number; baseline: number | null },
  description: string,
): Content {
  if (score === null) return null;
  const at = (value: number) => CELL.width * place(value);
  return drawing(CELL, description, [
    baseline !== null && markup`<path class="guide" d="M${at(baseline)} 0v${CELL.height}"/>`,
    interval &&
      markup`<path class="curve" stroke="${colourOf(0)}" d="M${at(interval[0])} ${MIDDLE}H${at(interval[1])}"/>`,
    markup`<circle cx="${at(score)}" cy="${MIDDLE}" r="3.6" fill="${colourOf(0)}" stroke="#fff"/>`,
  ]);
}

/**
 * A column's cells in bounded memory, as good as all of them for choosing its notation. The choice treats alike
 * the cells that the same notations read, so a few of each kind are kept, and the last is counted for the rest.
 */
import type { DistinctCell } from './choose';
import { isMissingInNumbers } from './missing';
import { DAY_FIRST, DECIMAL_COMMA, DECIMAL_POINT, MONTH_FIRST, type Notation } from './notations';
import { hasUnitSign } from './numbers';

/** More than any number of distinct cells that the choice asks about. */
const KEPT_OF_A_KIND = 32;

/** The commonest cell, which no thousands separator explains and which is slow to rule out as one. */
const PLAIN_DECIMAL = /^-?\d{1,20}\.(?:\d\d?|\d{4,20})$/;
const [MISSING, PLAIN] = [-1, -2];

export class Census {
  /** In order of first appearance. */
  readonly cells: DistinctCell[] = [];
  private readonly kinds = new Map<number, DistinctCell[]>();

  constructor(private readonly type: Notation['type']) {}

  /** `text` is trimmed. */
  add(text: string, line: number): void {
    const kind = this.kindOf(text);
    let kept = this.kinds.get(kind);
    if (!kept) this.kinds.set(kind, (kept = []));
    const known = kept[KEPT_OF_A_KIND - 1] ?? kept.find((cell) => cell.text === text);
    if (known) return void known.count++;
    // A slice of a string keeps the whole chunk alive; this makes a copy.
    const cell = { text: ` ${text}`.slice(1), count: 1, line };
    kept.push(cell);
    this.cells.push(cell);
  }

  private kindOf(text: string): number {
    const isNumber = this.type === 'number';
    if (isNumber && PLAIN_DECIMAL.test(text)) return PLAIN;
    if (isMissingInNumbers(text)) return MISSING;
    const first = (isNumber ? DECIMAL_POINT : DAY_FIRST).read(text);
    const second = (isNumber ? DECIMAL_COMMA : MONTH_FIRST).read(text);
    const readings = Number.isNaN(first)
      ? Number.isNaN(second)
        ? 0
        : 1
      : Number.isNaN(second)
        ? 2
        : first === second
          ? 3
          : 4;
    return 4 * readings + 2 * Number(text.includes(isNumber ? ',' : '/')) + Number(hasUnitSign(text));
  }
}

import type { TypedCells } from './table';

/** Beyond this, neighbouring whole numbers can be one double. */
const EXACT_DIGITS = 15;

export const isLongDigits = (text: string): boolean => text.length > EXACT_DIGITS && /^\d+$/.test(text);

/** Collects a column's `typed`, which takes no memory until a cell needs it. */
export class TypedCellsBuilder {
  private typed?: TypedCells;
  private readonly places = new Map<string, number>();

  constructor(private readonly rows: number) {}

  keep(row: number, text: string): void {
    this.typed ??= { codes: new Int32Array(new SharedArrayBuffer(4 * this.rows)).fill(-1), texts: [] };
    const place = this.places.get(text) ?? this.typed.texts.push(text) - 1;
    this.places.set(text, place);
    this.typed.codes[row] = place;
  }

  finish(): { typed?: TypedCells } {
    return this.typed ? { typed: this.typed } : {};
  }
}

/** For a column followed by the rows of another file's. */
export function appendTyped(
  first: TypedCells | undefined,
  firstRows: number,
  more: TypedCells | undefined,
  moreRows: number,
) {
  const builder = new TypedCellsBuilder(firstRows + moreRows);
  const add = (typed: TypedCells | undefined, offset: number) =>
    typed?.codes.forEach((code, row) => {
      if (code >= 0) builder.keep(offset + row, typed.texts[code]);
    });
  add(first, 0);
  add(more, firstRows);
  return builder.finish();
}

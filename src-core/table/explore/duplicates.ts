/** Rows that repeat an earlier row. Hashes only narrow the search: every match is compared cell by cell. */
import { isNumeric, type Column } from '../table';
import { cellKey, rowsWhere, sameKey } from './keys';

/** A few columns tell most rows apart, so only the rest are hashed in full. */
const SCREENING_COLUMNS = 2;
const MISSING_BITS = 0x7ff80000;

function hashRows(columns: Column[], rows: Int32Array): Int32Array {
  const hashes = new Int32Array(rows.length);
  const float = new Float64Array(1);
  const halves = new Int32Array(float.buffer);
  for (const column of columns) {
    const cells = isNumeric(column) ? column.values : column.codes;
    for (let at = 0; at < rows.length; at++) {
      const cell = cells[rows[at]];
      // Adding zero turns −0 into 0.
      float[0] = cell + 0;
      const bits = Number.isNaN(cell) ? MISSING_BITS : Math.imul(halves[0], 0x9e3779b1) ^ halves[1];
      let hash = hashes[at] ^ bits;
      hash = Math.imul(hash ^ (hash >>> 16), 0x21f0aaad);
      hash = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
      hashes[at] = hash ^ (hash >>> 15);
    }
  }
  return hashes;
}

const slotsFor = (count: number): number => 2 ** Math.ceil(Math.log2(count + 1));

function suspects(columns: Column[], rows: Int32Array): Int32Array {
  const hashes = hashRows(columns.slice(0, SCREENING_COLUMNS), rows);
  const seen = new Uint8Array(slotsFor(8 * rows.length));
  const mask = seen.length - 1;
  for (let at = 0; at < rows.length; at++) seen[hashes[at] & mask] = seen[hashes[at] & mask] ? 2 : 1;
  let at = 0;
  return rowsWhere(rows, () => seen[hashes[at++] & mask] === 2);
}

/** `copies` marks each repeat by table row; `example` is the first one's original and itself. */
export function findDuplicates(columns: Column[], among: Int32Array, tableRows: number) {
  const rows = suspects(columns, among);
  const hashes = hashRows(columns, rows);
  const slots = new Int32Array(slotsFor(2 * rows.length)).fill(-1);
  const mask = slots.length - 1;
  const same = (a: number, b: number) =>
    hashes[a] === hashes[b] &&
    columns.every((column) => sameKey(cellKey(column, rows[a]), cellKey(column, rows[b])));
  const copies = new Uint8Array(tableRows);
  let count = 0;
  let example: [number, number] | undefined;
  for (let at = 0; at < rows.length; at++) {
    let slot = hashes[at] & mask;
    while (slots[slot] >= 0 && !same(slots[slot], at)) slot = (slot + 1) & mask;
    if (slots[slot] < 0) slots[slot] = at;
    else {
      copies[rows[at]] = 1;
      count++;
      example ??= [rows[slots[slot]], rows[at]];
    }
  }
  return { copies, count, example };
}

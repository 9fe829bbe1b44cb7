/**
 * Matrix rows in a fixed number of bytes; the row used longest ago makes way. Touching fresh memory costs as much
 * as computing a row, and most rows are used once, so it grows beyond a start only when a dropped row comes back.
 */
import { addressOf, padded } from '../linalg/packed';
import type { Address } from '../linalg/simd/routines';
import type { Engine } from '../runtime/job';

export class RowCache {
  private readonly storage: Float64Array;
  private readonly slotOfRow: Int32Array;
  private readonly lastUse: Float64Array;
  private rowInSlot: number[] = [];
  private released: number[] = [];
  private stride: number;
  private clock = 0;
  private readonly wasDropped: Uint8Array;
  /** The numbers of the storage that may be used so far. */
  private reach: number;

  /** Rows are numbered below `size`, and start out as long as `length` float64 numbers. */
  constructor(
    private readonly engine: Engine,
    size: number,
    private readonly length: number,
    capacity: number,
    startCapacity = capacity,
  ) {
    this.stride = padded(length);
    this.storage = engine.heap.float64(capacity * this.stride);
    this.slotOfRow = new Int32Array(size).fill(-1);
    this.lastUse = new Float64Array(size);
    this.wasDropped = new Uint8Array(size);
    this.reach = Math.min(capacity, startCapacity) * this.stride;
  }

  /** The row's address, or 0 if it is not held. */
  find(row: number): Address {
    const slot = this.slotOfRow[row];
    if (slot < 0) return 0;
    this.lastUse[row] = ++this.clock;
    return addressOf(this.storage, slot * this.stride);
  }

  has(row: number): boolean {
    return this.slotOfRow[row] >= 0;
  }

  /** Makes room for a row, which the caller then writes. */
  claim(row: number): Address {
    const { rowInSlot, lastUse } = this;
    let slot = this.released.pop() ?? rowInSlot.length;
    if (this.wasDropped[row]) this.reach = Math.min(this.storage.length, this.reach + 2 * this.stride);
    if ((slot + 1) * this.stride > this.reach) {
      slot = 0;
      for (let other = 1; other < rowInSlot.length; other++) {
        if (lastUse[rowInSlot[other]] < lastUse[rowInSlot[slot]]) slot = other;
      }
      this.slotOfRow[rowInSlot[slot]] = -1;
      this.wasDropped[rowInSlot[slot]] = 1;
    }
    rowInSlot[slot] = row;
    this.slotOfRow[row] = slot;
    return this.find(row);
  }

  /** Gives a row's place to the next claim. Not to be mixed with `compact`. */
  release(row: number): void {
    this.released.push(this.slotOfRow[row]);
    this.slotOfRow[row] = -1;
  }

  /** Keeps some rows, and of each only the given columns (rising, in the heap). Shorter rows leave more slots. */
  compact(keepsRow: (row: number) => boolean, columns: Int32Array): void {
    const stride = padded(columns.length);
    const kept: number[] = [];
    this.rowInSlot.forEach((row, slot) => {
      this.slotOfRow[row] = keepsRow(row) ? kept.length : -1;
      if (!this.has(row)) return;
      const [from, to] = [addressOf(this.storage, slot * this.stride), kept.length * stride];
      this.engine.simd.gather(from, addressOf(columns), addressOf(this.storage, to), columns.length);
      this.storage.fill(0, to + columns.length, to + stride);
      kept.push(row);
    });
    this.rowInSlot = kept;
    this.stride = stride;
  }

  /** Forgets every row, and returns to full length. */
  clear(): void {
    this.slotOfRow.fill(-1);
    this.rowInSlot = [];
    this.stride = padded(this.length);
  }
}

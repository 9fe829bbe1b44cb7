/**
 * The allocator of a shared WebAssembly memory. Its table of live blocks sits in that memory behind a lock,
 * so every thread of a job allocates from the one heap. Blocks are not zeroed.
 */
import { dataError } from '../runtime/errors';

const PAGE = 65_536;
const MAX_PAGES = 65_535;
const GROWTH_PAGES = 256;
/** A cache line, so that two threads never write to the same one. */
const ALIGNMENT = 64;
const MAX_BLOCKS = 16_000;
const TABLE_PAGES = 2;
const LOCK = 0;
const COUNT = 1;
const FIRST_BLOCK = 2;

/** The most that one memory can hold: WebAssembly addresses have 32 bits. */
export const HEAP_LIMIT = (MAX_PAGES - TABLE_PAGES) * PAGE;

export function createSharedMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: GROWTH_PAGES, maximum: MAX_PAGES, shared: true });
}

export class Heap {
  private readonly lock: Int32Array;
  /** Lock, count, then (start, end) for each live block in address order. */
  private readonly table: Uint32Array;
  /** Starts of the blocks that this thread holds, oldest first. */
  private readonly held: number[] = [];

  constructor(readonly memory: WebAssembly.Memory) {
    this.lock = new Int32Array(memory.buffer, 0, 1);
    this.table = new Uint32Array(memory.buffer, 0, FIRST_BLOCK + 2 * MAX_BLOCKS);
  }

  /** Runs `work`, then frees whatever this thread allocated during it. */
  scope<T>(work: () => T): T {
    const depth = this.held.length;
    try {
      return work();
    } finally {
      for (const start of this.held.splice(depth)) this.locked(() => this.remove(start));
    }
  }

  float64(length: number): Float64Array {
    const start = this.allocate(length * 8);
    return new Float64Array(this.memory.buffer, start, length);
  }

  float32(length: number): Float32Array {
    const { buffer, byteOffset } = this.int32(length);
    return new Float32Array(buffer, byteOffset, length);
  }

  int32(length: number): Int32Array {
    const start = this.allocate(length * 4);
    return new Int32Array(this.memory.buffer, start, length);
  }

  copyFloat64(values: ArrayLike<number>): Float64Array {
    const copy = this.float64(values.length);
    copy.set(values);
    return copy;
  }

  copyInt32(values: ArrayLike<number>): Int32Array {
    const copy = this.int32(values.length);
    copy.set(values);
    return copy;
  }

  private allocate(bytes: number): number {
    const size = Math.max(1, Math.ceil(bytes / ALIGNMENT)) * ALIGNMENT;
    const start = this.locked(() => this.insert(size));
    this.held.push(start);
    return start;
  }

  /** First fit. */
  private insert(size: number): number {
    const { table } = this;
    if (table[COUNT] === MAX_BLOCKS) throw new Error('Too many live heap blocks');
    const end = FIRST_BLOCK + 2 * table[COUNT];
    let start = TABLE_PAGES * PAGE;
    let slot = FIRST_BLOCK;
    for (; slot < end && table[slot] - start < size; slot += 2) start = table[slot + 1];
    this.reach(start + size);
    table.copyWithin(slot + 2, slot, end);
    table[slot] = start;
    table[slot + 1] = start + size;
    table[COUNT]++;
    return start;
  }

  private remove(start: number): void {
    const { table } = this;
    let slot = FIRST_BLOCK;
    while (table[slot] !== start) slot += 2;
    table.copyWithin(slot, slot + 2, FIRST_BLOCK + 2 * table[COUNT]);
    table[COUNT]--;
  }

  private reach(address: number): void {
    if (address <= this.memory.buffer.byteLength) return;
    // Growing by 0 refreshes this thread's view after another thread has grown the memory.
    const pages = this.memory.grow(0);
    const needed = Math.ceil(address / PAGE);
    if (needed <= pages) return;
    try {
      this.memory.grow(Math.max(needed, Math.min(pages + GROWTH_PAGES, MAX_PAGES)) - pages);
    } catch {
      throw dataError('There is not enough memory for this job. Use fewer rows or features.');
    }
  }

  private locked<T>(work: () => T): T {
    while (Atomics.compareExchange(this.lock, LOCK, 0, 1) !== 0) Atomics.wait(this.lock, LOCK, 1, 1);
    try {
      return work();
    } finally {
      Atomics.store(this.lock, LOCK, 0);
      Atomics.notify(this.lock, LOCK, 1);
    }
  }
}

/** One memory budget for all teams and for the data that the service holds. */
import { HEAP_LIMIT } from '@core/linalg/heap';

/** For scratch space that no plan counts, and for gaps between blocks. */
const HEAP_MARGIN = 2 ** 29;
/** Shares of the machine's memory. The rest is for the window, the runtime and other programs. */
const TOTAL_SHARE = 1 / 2;
const HEAP_SHARE = 1 / 3;
/** The share of the total that long jobs leave to urgent ones. */
const URGENT_SHARE = 1 / 8;
/** A job that has nobody to wait for gets this much, however much data is held. */
const LEAST_HEAP_BYTES = 2 ** 25;

export interface Demand {
  /** Heap that the job waits for. */
  leastBytes: number;
  /** Heap that it could use. */
  mostBytes: number;
  /** Its arrays outside the heap. */
  copyBytes: number;
  /** Whether it is short and someone is watching, as with a slider. */
  urgent: boolean;
}

/** Reading, sorting, saving and the like work in small batches. */
export const MODEST: Demand = { leastBytes: 0, mostBytes: 2 ** 26, copyBytes: 0, urgent: false };

export interface Grant {
  /** What the job may plan on. */
  memoryBudget: number;
  /** What is set aside for it, in its heap and outside. */
  heapBytes: number;
  copyBytes: number;
}

export class Budget {
  constructor(
    private readonly machineBytes: number,
    private readonly heldBytes: () => number,
  ) {}

  /** What a job has when it runs alone. */
  get limits(): { heapBytes: number; totalBytes: number } {
    const totalBytes = Math.max(LEAST_HEAP_BYTES, this.room(false));
    const heapBytes = Math.min(HEAP_LIMIT - HEAP_MARGIN, this.machineBytes * HEAP_SHARE, totalBytes);
    return { heapBytes: Math.floor(heapBytes), totalBytes };
  }

  /** Null if the job must wait for some of the `taken` bytes. One that would never fit starts, and refuses. */
  grant({ leastBytes, mostBytes, copyBytes, urgent }: Demand, taken: number): Grant | null {
    const { heapBytes: cap, totalBytes } = this.limits;
    const alone = Math.max(LEAST_HEAP_BYTES, Math.min(cap, totalBytes - copyBytes));
    const free = taken === 0 ? alone : Math.min(alone, this.room(urgent) - taken - copyBytes);
    if (free < Math.min(leastBytes, alone)) return null;
    const memoryBudget = Math.floor(Math.max(free, LEAST_HEAP_BYTES));
    return { memoryBudget, heapBytes: Math.min(memoryBudget, mostBytes), copyBytes };
  }

  private room(urgent: boolean): number {
    return this.machineBytes * TOTAL_SHARE * (urgent ? 1 : 1 - URGENT_SHARE) - this.heldBytes();
  }
}

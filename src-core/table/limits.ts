import { dataError } from '../runtime/errors';
import { counted } from '../runtime/wording';

/** The most of each thing that a file may hold. */
export const LIMITS = {
  byte: 4_000_000_000,
  line: 15_000_000,
  column: 100_000,
  cell: 250_000_000,
  /** In one row. */
  character: 10_000_000,
};

/** `place` is a file's name or a line of it. */
export function checkLimit(place: string, unit: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[unit]) {
    throw dataError(`${place} has more than ${counted(LIMITS[unit], unit)}, the most that Mercer reads.`);
  }
}

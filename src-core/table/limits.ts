import { dataError } from '../runtime/errors';
import { counted } from '../runtime/wording';

/** The most of each thing that a file may hold. */
export const LIMITS = {
  byte: 4_000_000_000,
  /** Of a gzip file, or of a workbook's parts together. */
  'unpacked byte': 2_000_000_000,
  line: 15_000_000,
  column: 100_000,
  cell: 250_000_000,
  /** In one row, and so in one cell. */
  character: 10_000_000,
};

/** Tables pack 3 to 50 times, and up to 300 if nearly all zeros. One byte over and over packs 1,000 times. */
const GREATEST_RATIO = 500;
const ANY_RATIO_BYTES = 50_000_000;

/** `place` is a file's name or a line of it. */
export function checkLimit(place: string, unit: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[unit]) {
    throw dataError(`${place} has more than ${counted(LIMITS[unit], unit)}, the most that Mercer reads.`);
  }
}

/** Stops a small file that would unpack to a vast one, long before it has. */
export function checkUnpacked(name: string, packedBytes: number, unpackedBytes: number): void {
  checkLimit(name, 'unpacked byte', unpackedBytes);
  if (unpackedBytes > Math.max(ANY_RATIO_BYTES, GREATEST_RATIO * packedBytes)) {
    throw dataError(
      `${name} unpacks to more than ${GREATEST_RATIO} times its size, the most that Mercer reads. ` +
        'If it is a table, unpack it or save it as CSV, and open that.',
    );
  }
}

/** What gzip files and workbooks share: reading a few packed bytes at a time, and their checksum. */
import { ZipPassThrough } from 'fflate';
import { dataError } from '../../runtime/errors';
import type { TableSource } from '../source';

/** Deflate expands at most 1,032 times, so a piece unpacks to 17 MB at worst. */
const PIECE_BYTES = 1 << 14;

export function* pieces(source: TableSource, start: number, length: number): Generator<Uint8Array> {
  for (let done = 0; done < length;) {
    const bytes = source.read(start + done, Math.min(PIECE_BYTES, length - done));
    if (bytes.length === 0) throw dataError(`${source.name} became shorter while it was being read.`);
    done += bytes.length;
    yield bytes;
  }
}

/** Shorter than asked for only where the source ends. */
export function bytesAt(source: TableSource, start: number, length: number): Uint8Array {
  const bytes = new Uint8Array(Math.max(0, Math.min(length, source.size - start)));
  let filled = 0;
  for (const piece of pieces(source, start, bytes.length)) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}

export const viewAt = (source: TableSource, start: number, length: number): DataView =>
  new DataView(bytesAt(source, start, length).buffer);

/** A running size and CRC-32. fflate checks neither when it unpacks. */
export class Checksum {
  size = 0;
  private readonly stream = new ZipPassThrough('');

  constructor() {
    this.stream.ondata = () => {};
  }

  add(bytes: Uint8Array): void {
    this.size += bytes.length;
    this.stream.push(bytes);
  }

  matches(crc: number, size: number): boolean {
    // The stream gives its CRC only after a final push.
    this.stream.push(new Uint8Array(0), true);
    return this.size === size && this.stream.crc >>> 0 === crc;
  }
}

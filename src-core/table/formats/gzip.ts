/** A gzip file (RFC 1952) as the file inside it, which is unpacked again for each pass unless it is small. */
import { Gunzip } from 'fflate';
import { dataError, MercerError } from '../../runtime/errors';
import { checkUnpacked } from '../limits';
import type { Progress, TableSource } from '../source';
import { bytesAt, Checksum, pieces, viewAt } from './packed';

const KEPT_BYTES = 64 << 20;
const TRAILER_BYTES = 8;
/** Of zeros after the last member, as tape-style writers leave them. */
const MOST_PADDING = 1 << 16;
/** fflate's code for bytes that do not start a member. */
const NOT_A_HEADER = 6;

const damaged = (name: string): Error =>
  dataError(`${name} is a gzip file that is cut off or damaged. Copy or download it again.`);

/** Where the last member may end: its own last bytes can be zeros too, ten of them if it is empty. */
function possibleEnds(source: TableSource): number[] {
  const start = Math.max(0, source.size - MOST_PADDING);
  const filled = start + bytesAt(source, start, MOST_PADDING).findLastIndex((byte) => byte !== 0) + 1;
  return Array.from({ length: 11 }, (_, zeros) => filled + zeros).filter((end) => end <= source.size);
}

/** Every member in turn, each checked against its trailer. */
function* unpack(source: TableSource, onProgress?: Progress): Generator<Uint8Array, undefined> {
  let member = new Checksum();
  let [packed, unpacked] = [0, 0];
  const ready: Uint8Array[] = [];
  const endsAt = (end: number): boolean => {
    if (end < TRAILER_BYTES) return false;
    const trailer = viewAt(source, end - TRAILER_BYTES, TRAILER_BYTES);
    return member.matches(trailer.getUint32(0, true), trailer.getUint32(4, true));
  };
  const stream = new Gunzip((bytes) => {
    checkUnpacked(source.name, packed, (unpacked += bytes.length));
    member.add(bytes);
    if (bytes.length > 0) ready.push(bytes);
  });
  stream.onmember = (start) => {
    if (!endsAt(start)) throw damaged(source.name);
    member = new Checksum();
  };
  let isOver = false;
  for (const piece of pieces(source, 0, source.size)) {
    onProgress?.(packed / source.size);
    packed += piece.length;
    try {
      stream.push(piece, packed === source.size);
    } catch (error) {
      if (error instanceof MercerError) throw error;
      isOver = error instanceof Error && 'code' in error && error.code === NOT_A_HEADER;
      if (!isOver || unpacked === 0) throw damaged(source.name);
    }
    yield* ready.splice(0);
    if (isOver) break;
  }
  if (!possibleEnds(source).some(endsAt)) throw damaged(source.name);
}

/** Checks the whole file first, so that no part of a damaged one is taken for the table. */
export function gunzipped(source: TableSource, onProgress?: Progress): TableSource {
  let size = 0;
  let kept: Uint8Array[] | undefined = [];
  for (const bytes of unpack(source, onProgress)) {
    size += bytes.length;
    if (size > KEPT_BYTES) kept = undefined;
    kept?.push(bytes);
  }

  let rest: Iterator<Uint8Array, undefined> | undefined;
  let current: Uint8Array = new Uint8Array(0);
  let start = 0;
  function bytesFrom(offset: number): Uint8Array {
    if (!rest || offset < start) {
      [rest, current, start] = [kept?.values() ?? unpack(source), new Uint8Array(0), 0];
    }
    while (offset >= start + current.length) {
      const { value } = rest.next();
      if (!value) throw damaged(source.name);
      start += current.length;
      current = value;
    }
    return current.subarray(offset - start);
  }
  const inner: TableSource = {
    name: source.name,
    size,
    read: (offset, length) => bytesFrom(offset).subarray(0, length),
  };
  return { ...inner, read: (offset, length) => bytesAt(inner, offset, length) };
}

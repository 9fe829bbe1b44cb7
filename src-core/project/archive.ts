/**
 * The zip archive around a project. fflate deflates and writes it. Its own reader checks no checksum and
 * hides the packed bytes, so the directory is read here (PKWARE's APPNOTE, section 4.3).
 */
import { Inflate, Zip, ZipDeflate, ZipPassThrough, type ZipInputFile } from 'fflate';
import type { Progress, TableSource } from '../table/source';

/** A file as it lies in an archive. Kept, it can be written again without being compressed again. */
export interface Packed {
  method: number;
  /** Unpacked. */
  size: number;
  crc: number;
  bytes: Uint8Array;
}

const [STORED, DEFLATED] = [0, 8];
const [LOCAL_MARK, DIRECTORY_MARK, END_MARK] = [0x04034b50, 0x02014b50, 0x06054b50];
const [LOCAL_BYTES, DIRECTORY_BYTES, END_BYTES] = [30, 46, 22];
const LONGEST_COMMENT = 0xffff;
const MOST_DIRECTORY_BYTES = 1 << 20;
const PACK_CHUNK = 1 << 20;
/** Deflate expands at most 1,032 times, so a chunk cannot overshoot its stated size by more than 17 MB. */
const UNPACK_CHUNK = 1 << 14;
const GREATEST_RATIO = 1032;
/** Above this, speed matters more than size. */
const LARGE_BYTES = 4 << 20;

const viewOf = ({ buffer, byteOffset, byteLength }: Uint8Array) =>
  new DataView(buffer, byteOffset, byteLength);

/** Threads pass shared bytes without copying them. */
export const sharedBytes = (length: number): Uint8Array => new Uint8Array(new SharedArrayBuffer(length));

function joined(chunks: Uint8Array[], allocate: (length: number) => Uint8Array): Uint8Array {
  const all = allocate(chunks.reduce((total, { length }) => total + length, 0));
  chunks.reduce((offset, chunk) => (all.set(chunk, offset), offset + chunk.length), 0);
  return all;
}

export function pack(bytes: Uint8Array, onProgress?: Progress): Packed {
  const chunks: Uint8Array[] = [];
  const stream = new ZipDeflate('', { level: bytes.length > LARGE_BYTES ? 1 : 6 });
  stream.ondata = (error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  };
  for (let offset = 0; offset < bytes.length; offset += PACK_CHUNK) {
    onProgress?.(offset / bytes.length);
    stream.push(bytes.subarray(offset, offset + PACK_CHUNK));
  }
  stream.push(new Uint8Array(0), true);
  return { method: DEFLATED, size: bytes.length, crc: stream.crc >>> 0, bytes: joined(chunks, sharedBytes) };
}

function checksum(bytes: Uint8Array): number {
  const stream = new ZipPassThrough('');
  stream.ondata = () => {};
  stream.push(bytes, true);
  return stream.crc >>> 0;
}

function inflate({ bytes, size }: Packed, onProgress?: Progress): Uint8Array | null {
  if (size > GREATEST_RATIO * bytes.length) return null;
  const unpacked = sharedBytes(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    // This throws as soon as there is more than the stated size.
    unpacked.set(chunk, filled);
    filled += chunk.length;
  });
  for (let offset = 0; offset < bytes.length; offset += UNPACK_CHUNK) {
    onProgress?.(offset / bytes.length);
    try {
      stream.push(bytes.subarray(offset, offset + UNPACK_CHUNK), offset + UNPACK_CHUNK >= bytes.length);
    } catch {
      return null;
    }
  }
  return filled === size ? unpacked : null;
}

export const isStored = ({ method }: Packed): boolean => method === STORED;

/** Null unless it unpacks to its stated size and checksum. */
export function unpack(packed: Packed, onProgress?: Progress): Uint8Array | null {
  if (packed.method !== STORED && packed.method !== DEFLATED) return null;
  const bytes = isStored(packed) ? packed.bytes : inflate(packed, onProgress);
  return bytes?.length === packed.size && checksum(bytes) === packed.crc ? bytes : null;
}

export function writeArchive(entries: [name: string, packed: Packed][]): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [filename, { method, size, crc, bytes }] of entries) {
    const file: ZipInputFile = { filename, compression: method, size, crc };
    zip.add(file);
    file.ondata?.(null, bytes as Uint8Array<ArrayBuffer>, true);
  }
  zip.end();
  return joined(chunks, (length) => new Uint8Array(length));
}

export interface Entry extends Omit<Packed, 'bytes'> {
  packedSize: number;
  /** Of its local header. */
  offset: number;
}

/** The name of the first file, which a cut-off archive still has; null if this is no zip archive. */
export function firstName(source: TableSource): string | null {
  const header = viewOf(source.read(0, LOCAL_BYTES));
  if (header.byteLength < LOCAL_BYTES || header.getUint32(0, true) !== LOCAL_MARK) return null;
  return new TextDecoder().decode(source.read(LOCAL_BYTES, header.getUint16(26, true)));
}

/** Entries by name; null if the directory, which comes last, is missing or damaged. */
export function readDirectory(source: TableSource): Map<string, Entry> | null {
  const tailBytes = Math.min(source.size, END_BYTES + LONGEST_COMMENT);
  const tail = viewOf(source.read(source.size - tailBytes, tailBytes));
  let end = tail.byteLength - END_BYTES;
  while (end >= 0 && tail.getUint32(end, true) !== END_MARK) end--;
  if (end < 0) return null;
  const length = Math.min(tail.getUint32(end + 12, true), MOST_DIRECTORY_BYTES);
  const bytes = source.read(tail.getUint32(end + 16, true), length);
  const directory = viewOf(bytes);

  const entries = new Map<string, Entry>();
  for (let at = 0, left = tail.getUint16(end + 10, true); left > 0; left--) {
    if (at + DIRECTORY_BYTES > bytes.length || directory.getUint32(at, true) !== DIRECTORY_MARK) return null;
    const [method, name, extra, comment] = [10, 28, 30, 32].map((to) => directory.getUint16(at + to, true));
    const [crc, packedSize, size, offset] = [16, 20, 24, 42].map((to) => directory.getUint32(at + to, true));
    at += DIRECTORY_BYTES;
    entries.set(new TextDecoder().decode(bytes.subarray(at, at + name)), {
      method,
      crc,
      packedSize,
      size,
      offset,
    });
    at += name + extra + comment;
  }
  return entries;
}

/** Null if the entry does not lie where the directory says. */
export function readEntry(source: TableSource, { offset, packedSize, ...about }: Entry): Packed | null {
  const header = viewOf(source.read(offset, LOCAL_BYTES));
  if (header.byteLength < LOCAL_BYTES || header.getUint32(0, true) !== LOCAL_MARK) return null;
  const start = offset + LOCAL_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
  if (start + packedSize > source.size) return null;
  return { ...about, bytes: readShared(source, start, packedSize) };
}

/** Shorter than asked for if the source ends first. */
export function readShared(source: TableSource, start: number, length: number): Uint8Array {
  const bytes = sharedBytes(length);
  let filled = 0;
  while (filled < length) {
    const chunk = source.read(start + filled, Math.min(PACK_CHUNK, length - filled));
    if (chunk.length === 0) break;
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes.subarray(0, filled);
}

/** A look at how a file would be read, for the import preview. */
import { Gunzip, Inflate } from 'fflate';
import { MercerError } from '../runtime/errors';
import { cellText } from '../table/cells';
import type { ReadChoices } from '../table/choices';
import { openGrid } from '../table/formats/open';
import { readTable } from '../table/read';
import { bytesSource, type Progress, type TableSource } from '../table/source';
import { openText } from '../table/text';
import { isStored, type Packed } from './archive';

export const HEAD_BYTES = 1 << 17;
const INFLATE_CHUNK = 1 << 12;
const SHOWN_ROWS = 30;
const SHOWN_LINES = 100;
const SHOWN_CHARACTERS = 300;
const LINE_FEED = 0x0a;

/** Null where the file is at fault. */
function unlessBad<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof MercerError && error.kind !== 'cancelled') return null;
    throw error;
  }
}

function inflateHead(bytes: Uint8Array, Stream: typeof Inflate | typeof Gunzip): Uint8Array {
  const head = new Uint8Array(HEAD_BYTES);
  let filled = 0;
  const stream = new Stream((chunk) => {
    const kept = chunk.subarray(0, HEAD_BYTES - filled);
    head.set(kept, filled);
    filled += kept.length;
  });
  try {
    for (let at = 0; at < bytes.length && filled < HEAD_BYTES; at += INFLATE_CHUNK)
      stream.push(bytes.slice(at, at + INFLATE_CHUNK), at + INFLATE_CHUNK >= bytes.length);
  } catch {
    // Reading the whole file names the damage.
  }
  return head.subarray(0, filled);
}

export const packedHead = (packed: Packed): Uint8Array =>
  isStored(packed) ? packed.bytes.slice(0, HEAD_BYTES) : inflateHead(packed.bytes, Inflate);

/** The whole lines in a file's first bytes, which may be gzipped. */
export function textHead(name: string, first: Uint8Array): TableSource {
  const bytes = first[0] === 0x1f && first[1] === 0x8b ? inflateHead(first, Gunzip) : first;
  const last = bytes.lastIndexOf(LINE_FEED);
  if (last < 0 || Math.max(first.length, bytes.length) < HEAD_BYTES) return bytesSource(name, bytes);
  // In little-endian UTF-16 a zero byte completes the line feed.
  return bytesSource(name, bytes.subarray(0, last + (last % 2 === 0 && bytes[last + 1] === 0 ? 2 : 1)));
}

/** None if it is not text. */
export function firstLines(head: TableSource, choices: ReadChoices): string[] {
  const text = unlessBad(() => [...openText(head, undefined, choices.encoding).chunks()].join('')) ?? '';
  return text
    .split(/\r?\n/)
    .slice(0, -1)
    .slice(0, SHOWN_LINES)
    .map((line) => line.slice(0, SHOWN_CHARACTERS));
}

const layoutOf = (source: TableSource, choices: ReadChoices, onProgress?: Progress) =>
  unlessBad(() => openGrid(source, choices, onProgress).reading);

export function previewTable(source: TableSource, choices: ReadChoices, onProgress?: Progress) {
  try {
    const { table, summary } = readTable(source, { choices, onProgress });
    const cells = Array.from({ length: Math.min(table.rows, SHOWN_ROWS) }, (_, row) =>
      table.columns.map((column) => cellText(column, row)?.slice(0, SHOWN_CHARACTERS) ?? null),
    );
    const columns = summary.columns.map(({ name, type }) => ({ name, type }));
    const { reading, rows, warnings } = summary;
    return { reading, failure: null, table: { rows, columns, cells, warnings } };
  } catch (error) {
    if (!(error instanceof MercerError) || error.kind === 'cancelled') throw error;
    return { reading: layoutOf(source, choices, onProgress), failure: error.message, table: null };
  }
}

/** Text that is not markup or JSON, or a workbook that opens. */
export function isMendable(source: TableSource, onProgress?: Progress): boolean {
  const text = firstLines(textHead(source.name, source.read(0, HEAD_BYTES)), {}).join('\n');
  if (text === '') return layoutOf(source, {}, onProgress)?.format === 'xlsx';
  return /[^\s,;|]/.test(text) && !/^\s*[<[{]/.test(text);
}

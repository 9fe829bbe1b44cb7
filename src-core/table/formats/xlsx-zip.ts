/** A workbook's zip archive (PKWARE's APPNOTE, 4.3 and 4.5.3), whose parts are streamed and never held whole. */
import { Inflate } from 'fflate';
import { dataError } from '../../runtime/errors';
import { quote } from '../../runtime/wording';
import { checkUnpacked } from '../limits';
import type { Progress, TableSource } from '../source';
import { Checksum, pieces, viewAt } from './packed';

const [STORED, DEFLATED] = [0, 8];
const [ENTRY_MARK, END_MARK] = [0x02014b50, 0x06054b50];
const [LOCAL_BYTES, ENTRY_BYTES, END_BYTES, LOCATOR_BYTES] = [30, 46, 22, 20];
const MOST_DIRECTORY_BYTES = 16 << 20;
/** Packed bytes that unpack to nothing. A stored block, the longest wait, has 64 kB. */
const MOST_IDLE_BYTES = 1 << 20;
/** Stands for a number that is given in 64 bits elsewhere. */
const WIDE = 0xffffffff;

interface Part {
  encrypted: boolean;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

export const damagedWorkbook = (name: string, cause: string): Error =>
  dataError(`${name} is a damaged workbook: ${cause}. Save it again from the spreadsheet.`);

export const encryptedWorkbook = (name: string): Error =>
  dataError(`${name} is protected by a password. Save a copy without one and open that.`);

const wide = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

function findDirectory(source: TableSource): DataView {
  const tail = viewAt(source, Math.max(0, source.size - (1 << 17)), 1 << 17);
  let end = tail.byteLength - END_BYTES;
  while (tail.getUint32(end, true) !== END_MARK) end--;
  let [length, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (length === WIDE || start === WIDE) {
    const record = viewAt(source, wide(tail, end - LOCATOR_BYTES + 8), 56);
    [length, start] = [wide(record, 40), wide(record, 48)];
  }
  return viewAt(source, start, Math.min(length, MOST_DIRECTORY_BYTES));
}

/** By name in lower case. A read past the end of a view, a RangeError, is what tells of damage. */
function listParts(source: TableSource): Map<string, Part> {
  const list = findDirectory(source);
  const short = (at: number): number => list.getUint16(at, true);
  const long = (at: number): number => list.getUint32(at, true);
  const parts = new Map<string, Part>();
  for (let at = 0; at < list.byteLength && long(at) === ENTRY_MARK;) {
    const name = new TextDecoder().decode(new Uint8Array(list.buffer, at + ENTRY_BYTES, short(at + 28)));
    let extra = at + ENTRY_BYTES + short(at + 28);
    const next = extra + short(at + 30) + short(at + 32);
    const stated = [long(at + 24), long(at + 20), long(at + 42)];
    while (stated.includes(WIDE) && short(extra) !== 1) extra += 4 + short(extra + 2);
    let field = 0;
    const [size, packedSize, offset] = stated.map((n) =>
      n === WIDE ? wide(list, extra + 4 + 8 * field++) : n,
    );
    const about = { encrypted: (short(at + 8) & 1) === 1, method: short(at + 10), crc: long(at + 16) };
    parts.set(name.replaceAll('\\', '/').toLowerCase(), { ...about, size, packedSize, offset });
    at = next;
  }
  return parts;
}

export class WorkbookArchive {
  readonly name: string;
  private readonly parts: Map<string, Part>;

  constructor(private readonly source: TableSource) {
    this.name = source.name;
    try {
      this.parts = listParts(source);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw dataError(`${this.name} is a workbook or a zip archive that is cut off or damaged.`);
    }
    const parts = [...this.parts.values()];
    if (parts.some(({ encrypted }) => encrypted)) throw encryptedWorkbook(this.name);
    const stated = parts.reduce((total, { size }) => total + size, 0);
    checkUnpacked(this.name, source.size, stated);
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  /** Stops as soon as a part outgrows its stated size. */
  *unpack(path: string, onProgress?: Progress): Generator<Uint8Array> {
    const { source } = this;
    const fault = (cause: string): Error => damagedWorkbook(this.name, `its part ${quote(path)} ${cause}`);
    const part = this.parts.get(path.toLowerCase());
    if (!part || part.offset + LOCAL_BYTES > source.size) throw fault('is missing');
    if (part.method !== STORED && part.method !== DEFLATED) throw fault('is packed in an unknown way');
    const local = viewAt(source, part.offset, LOCAL_BYTES);
    const start = part.offset + LOCAL_BYTES + local.getUint16(26, true) + local.getUint16(28, true);
    if (start + part.packedSize > source.size) throw fault('is cut off');

    const checksum = new Checksum();
    const ready: Uint8Array[] = [];
    const stream = new Inflate((bytes) => ready.push(bytes));
    let idle = 0;
    for (const piece of pieces(source, start, part.packedSize)) {
      onProgress?.(checksum.size / (part.size || 1));
      try {
        if (part.method === STORED) ready.push(piece);
        else stream.push(piece);
      } catch {
        throw fault('cannot be unpacked');
      }
      idle = ready.some(({ length }) => length > 0) ? 0 : idle + piece.length;
      if (idle > MOST_IDLE_BYTES) throw fault('cannot be unpacked');
      for (const bytes of ready.splice(0)) {
        checksum.add(bytes);
        if (checksum.size > part.size) throw fault('is larger than it says');
        yield bytes;
      }
    }
    if (!checksum.matches(part.crc, part.size)) throw fault('does not match its checksum');
  }
}

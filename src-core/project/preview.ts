/** A look at how a file would be read, for the import preview. */
import { MercerError } from '../runtime/errors';
import { cellText } from '../table/cells';
import type { ReadChoices } from '../table/choices';
import { openGrid } from '../table/formats/open';
import { readTable } from '../table/read';
import type { Progress, TableSource } from '../table/source';
import { openText } from '../table/text';
import { HEAD_BYTES, textHead } from './file-head';

const SHOWN_ROWS = 30;
const SHOWN_LINES = 100;
const SHOWN_CHARACTERS = 300;

/** Null where the file is at fault. */
function unlessBad<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof MercerError && error.kind !== 'cancelled') return null;
    throw error;
  }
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

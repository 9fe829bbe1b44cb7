/** Delimited text as a grid: the rows of data, squared off to the header. */
import { dataError } from '../../runtime/errors';
import { counted } from '../../runtime/wording';
import { checkLimit } from '../limits';
import { LineTally } from '../notices';
import type { TextFile } from '../text';
import { isWord } from '../values/notations';
import type { Batch, Grid } from './grid';
import { badQuoteError, detectLayout, type Layout } from './layout';
import { filledWidth, isComment, splitRecords } from './split';

/** Tells rows of data from what else people leave between and under them. */
class RowFilter {
  private readonly notes = new LineTally();
  private readonly headers = new LineTally();
  private readonly short = new LineTally();
  private awaitsHeader: boolean;

  constructor(
    private readonly fileName: string,
    private readonly layout: Layout,
  ) {
    this.awaitsHeader = layout.hasHeader;
  }

  /** Makes a row of data as wide as the header, in place; false for any other row. */
  accept(cells: string[], line: number): boolean {
    const { header } = this.layout;
    const filled = filledWidth(cells);
    if (filled === 0) return false;
    if (this.awaitsHeader) {
      this.awaitsHeader = false;
      return false;
    }
    const skipped = this.isNote(cells, filled) ? this.notes : this.isHeader(cells) ? this.headers : null;
    skipped?.add(line);
    if (skipped) return false;
    if (filled > header.length) {
      throw dataError(
        `${this.fileName}, line ${line}: there are ${filled} fields, but the table has ` +
          `${counted(header.length, 'column')}. Remove the extra, or put quotes round a cell that holds the delimiter.`,
      );
    }
    if (cells.length < header.length) this.short.add(line);
    while (cells.length < header.length) cells.push('');
    if (cells.length > header.length) cells.length = header.length;
    return true;
  }

  private isNote(cells: string[], filled: number): boolean {
    const { header, startsWithValues } = this.layout;
    if (isComment(cells) && isWord(cells[0].trim())) {
      // "#ff0000" and "#12" are cells, and a spreadsheet's "#REF!" stands for one.
      const isCell = cells.length === header.length && (!startsWithValues || /^#[A-Z]+!$/.test(cells[0]));
      if (!isCell || (filled === 1 && cells[0].startsWith('# '))) return true;
    }
    if (filled > 1 || header.length === 1) return false;
    return (cells.length === 1 || startsWithValues) && isWord(cells[0].trim());
  }

  /** Files that were joined end to end repeat their header. */
  private isHeader(cells: string[]): boolean {
    const { header } = this.layout;
    return header.every((name, at) => cells[at]?.trim() === name) && header.length > 1 && header.some(isWord);
  }

  warnings(): string[] {
    return [
      ...this.notes.notice((lines) => `Skipped ${lines} of comments or notes`, 'line'),
      ...this.headers.notice((repeats) => `Skipped ${repeats} of the header`, 'repeat'),
      ...this.short.notice((rows) => `The last cells are absent from ${rows} and count as missing`, 'row'),
    ];
  }
}

export function openDelimited(file: TextFile, sample: string): Grid {
  const layout = detectLayout(file, sample);
  checkLimit(file.name, 'column', layout.header.length);
  let rowWarnings: string[] = [];
  return {
    header: layout.header,
    capacity: file.lineCount,
    locale: layout.locale,
    warnings: () => [...file.warnings, ...layout.warnings, ...rowWarnings],
    *batches(onProgress) {
      const filter = new RowFilter(file.name, layout);
      for (const split of splitRecords(file.chunks(onProgress), layout.dialect, layout.skip)) {
        const { rows, lines, badQuoteLine } = split;
        if (badQuoteLine !== undefined) throw badQuoteError(file.name, badQuoteLine);
        const batch: Batch = { rows: [], lines: [] };
        rows.forEach((cells, at) => {
          if (!filter.accept(cells, lines[at])) return;
          batch.rows.push(cells);
          batch.lines.push(lines[at]);
        });
        yield batch;
      }
      rowWarnings = filter.warnings();
    },
  };
}

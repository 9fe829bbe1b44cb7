import { checkLimit } from '../limits';
import type { TextFile } from '../text';
import type { Grid } from './grid';
import { badQuoteError, detectLayout } from './layout';
import { RowFilter } from './row-filter';
import { splitRecords } from './split';

/** Delimited text as a grid. `sample` is its first lines. */
export function openDelimited(file: TextFile, sample: string, headerless: boolean): Grid {
  const layout = detectLayout(file, sample, headerless);
  checkLimit(file.name, 'column', layout.header.length);
  let rowWarnings: string[] = [];
  return {
    header: layout.header,
    capacity: file.lineCount,
    locale: layout.locale,
    warnings: () => [...file.warnings, ...layout.warnings, ...rowWarnings],
    *batches(onProgress) {
      const filter = new RowFilter(file.name, layout);
      for (const batch of splitRecords(file.chunks(onProgress), layout.dialect, layout.skip)) {
        if (batch.badQuoteLine !== undefined) throw badQuoteError(file.name, batch.badQuoteLine);
        yield filter.keepData(batch);
      }
      rowWarnings = filter.warnings();
    },
  };
}

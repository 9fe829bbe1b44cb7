/** Every guess about a delimited file, as plain data. */
import { dataError } from '../../runtime/errors';
import { counted, quoteList } from '../../runtime/wording';
import type { Doubt, ReadChoices } from '../choices';
import { defaultName } from '../names';
import type { TextFile } from '../text';
import { sampleText } from '../text-sample';
import { detectLocale, type Locale } from '../values/locale';
import { isValue } from '../values/notations';
import { declaredDelimiter, detectDialect } from './dialect';
import { couldBeData, findTableStart, isUnitsRow, valueColumns } from './header';
import { type Dialect, filledWidth, NO_DELIMITER, type SampleRow, sampleRows } from './split';

export interface Layout {
  dialect: Dialect;
  /** Lines above the table. */
  skip: number;
  /** The header and any row of units under it. */
  headerRows: number;
  /** A name for every field of a row. */
  header: string[];
  /** Whether the first column holds numbers or dates, so that words alone in it are a note. */
  startsWithValues: boolean;
  locale: Locale;
  warnings: string[];
  doubts: Doubt[];
}

export const badQuoteError = (name: string, line: number): Error =>
  dataError(
    `${name}, line ${line}: a cell opens with a quote (") that is not closed at the cell's end. ` +
      'Close it, and write a quote inside a cell as "".',
  );

/** R writes no name over its row names, which are quoted or count from 1. */
function hasRowNames(body: SampleRow[], sample: string): boolean {
  const lines = sample.split('\n');
  const distinct = new Set(body.map(({ cells }) => cells[0])).size === body.length;
  return (
    body.every(({ cells }, at) => cells[0] === String(at + 1)) ||
    (distinct && body.every(({ line }) => lines[line - 1].trimStart().startsWith('"')))
  );
}

function alignHeader(typed: string[], body: SampleRow[], sample: string, warnings: string[]): string[] {
  const widest = Math.max(filledWidth(typed), ...body.map(({ cells }) => filledWidth(cells)));
  // numpy writes its header as a comment.
  const names = typed.slice(0, widest).map((name, at) => (at === 0 ? name.replace(/^#\s+(?=\S)/, '') : name));
  const longer = body.filter(({ cells }) => filledWidth(cells) === names.length + 1);
  const allLonger = body.every(({ cells }) => cells.length > names.length);
  if (longer.length <= body.length / (allLonger ? 4 : 1.25)) return names;
  if (hasRowNames(body, sample)) {
    warnings.push(
      'The header is one name short, so the first column was taken for row names, as R writes them.',
    );
    return ['', ...names];
  }
  warnings.push(
    `The header has ${counted(names.length, 'name')} over ${names.length + 1} fields. They were given to the ` +
      `first columns, and the last is called ${defaultName(names.length)}. Check that the names fit.`,
  );
  return [...names, defaultName(names.length)];
}

function madeUpHeader(body: SampleRow[]): string[] {
  // A width that most rows lack is a fault in the few that have it.
  const widths = body.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const width = Math.min(
    widths[widths.length >> 1],
    Math.max(...body.map(({ cells }) => filledWidth(cells))),
  );
  return Array.from({ length: width }, (_, column) => defaultName(column));
}

/** What to say of a guess that `first` is, or is not, a row of names. */
function headerNotices(first: SampleRow, body: SampleRow[], hasHeader: boolean) {
  const doubt = (message: string, label: string) => ({
    warnings: [message],
    doubts: [{ message, other: { label, choices: { header: !hasHeader } } }],
  });
  if (!hasHeader) {
    const message = `Line ${first.line} looks like data, not names, so columns are called column_1 and so on.`;
    return doubt(message, `Read line ${first.line} as names`);
  }
  const numbered = first.cells.filter(isValue);
  const though = numbered.length > 0 ? `holds ${quoteList(numbered, 3)}` : 'looks like the rows below';
  const message = `Line ${first.line} was taken for the column names, though it ${though}.`;
  if (couldBeData(first, body)) return doubt(message, `Read line ${first.line} as data`);
  return { warnings: numbered.length > 0 ? [message] : [], doubts: [] };
}

function noRowsError({ name }: TextFile, sample: string, skip = 0): Error {
  const opening = sample.split('\n').findIndex((line) => line.split('"').length % 2 === 0);
  if (opening >= 0) return badQuoteError(name, opening + 1);
  return dataError(
    `${name} ${skip ? `has nothing left after skipping ${counted(skip, 'line')}` : 'is empty'}.`,
  );
}

/** `top` is the file's first lines. */
export function detectLayout(file: TextFile, top: string, choices: ReadChoices): Layout {
  const declared = declaredDelimiter(top);
  const skip = Math.max(choices.skip ?? 0, declared ? 1 : 0);
  const sample = skip > 0 ? sampleText(file, skip) : top;
  const dialect = detectDialect(file, sample, choices.delimiter, declared);
  const rows = sampleRows(sample, dialect);
  if (rows.length === 0) throw noRowsError(file, sample, choices.skip);
  const guess = findTableStart(rows);
  const start = choices.skip === undefined ? guess.start : 0;
  const hasHeader = choices.header ?? (start < guess.start || guess.hasHeader);
  const first = rows[start];
  const hasUnits = hasHeader && isUnitsRow(rows.slice(start + 1), first.cells.length);
  const headerRows = Number(hasHeader) + Number(hasUnits);
  const body = rows.slice(start + headerRows);

  const warnings: string[] = [];
  if (start > 0) warnings.push(`The table starts on line ${first.line}; the text above it was skipped.`);
  if (dialect.delimiter === NO_DELIMITER && body.some(({ cells }) => cells[0].includes(','))) {
    warnings.push(`Line ${first.line} has no delimiter, so each line was read as one cell, commas and all.`);
  }
  if (hasUnits) warnings.push(`Skipped line ${rows[start + 1].line}, which looks like units, not data.`);
  const header = hasHeader ? alignHeader(first.cells, body, sample, warnings) : madeUpHeader(body);
  const notices = choices.header === undefined ? headerNotices(first, body, hasHeader) : undefined;
  return {
    dialect,
    skip: first.line - 1,
    header,
    startsWithValues: valueColumns(body, 1).length > 0,
    locale: detectLocale(
      body.flatMap(({ cells }) => cells),
      dialect.delimiter.startsWith(';'),
    ),
    warnings: [...warnings, ...(notices?.warnings ?? [])],
    doubts: notices?.doubts ?? [],
    headerRows,
  };
}

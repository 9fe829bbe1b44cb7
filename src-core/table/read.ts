/** The one reader: bytes, then text, then a grid of cells, then typed columns. */
import { dataError } from '../runtime/errors';
import { counted, quote, quoteList } from '../runtime/wording';
import { type BuiltColumn, ColumnBuilder, type ColumnNotes, type ColumnPlan } from './column-builder';
import type { Grid } from './formats/grid';
import { openGrid } from './formats/open';
import { checkLimit } from './limits';
import { uniqueNames } from './names';
import type { Progress, TableSource } from './source';
import { summarizeColumn } from './summarize';
import type { TableSummary } from './summary';
import type { ColumnType, NumberColumn, Table } from './table';

export interface ReadOptions {
  /** Types by column name, as saved in a model. Other columns are guessed. */
  types?: Record<string, ColumnType>;
  /** Takes the first row for data, however much it looks like names. */
  headerless?: boolean;
  onProgress?: Progress;
}

/** Distinct cells held as strings across all number columns, which bounds the memory of a wide table. */
const DICTIONARY_BUDGET = 500_000;
const MOST_COLUMN_WARNINGS = 20;

/** One pass over the rows, for the columns that have a plan. */
function gather(
  grid: Grid,
  plans: (ColumnPlan | null)[],
  onProgress?: Progress,
): { rows: number; built: (BuiltColumn | null)[] } {
  const builders = plans.map((plan) => plan && new ColumnBuilder(plan));
  let rows = 0;
  for (const batch of grid.batches(onProgress)) {
    builders.forEach((builder, index) => builder?.add(batch.rows, index, batch.lines));
    rows += batch.rows.length;
  }
  return { rows, built: builders.map((builder) => builder && builder.finish()) };
}

export function columnWarnings(built: ColumnNotes[]): string[] {
  const all = built.flatMap(({ name, remarks }) =>
    remarks.map((remark) => `Column ${quote(name)}: ${remark}`),
  );
  const warnings = all.slice(0, MOST_COLUMN_WARNINGS);
  const unlisted = all.length - warnings.length;
  if (unlisted > 0) warnings.push(`${counted(unlisted, 'more notice')} about columns not shown.`);
  const gappy = built.filter(({ missingWords }) => missingWords.length > 0);
  if (gappy.length > 0) {
    const words = quoteList([...new Set(gappy.flatMap(({ missingWords }) => missingWords))]);
    warnings.push(`Read ${words} as missing in ${quoteList(gappy.map(({ name }) => name))}.`);
  }
  return warnings;
}

function zeroColumn(name: string, rows: number): NumberColumn {
  return { name, type: 'number', values: new Float64Array(new SharedArrayBuffer(8 * rows)) };
}

export function readTable(
  source: TableSource,
  { types = {}, headerless, onProgress }: ReadOptions = {},
): { table: Table; summary: TableSummary } {
  const { name } = source;
  const stage = (from: number, to: number): Progress | undefined =>
    onProgress && ((fraction) => onProgress(from + fraction * (to - from)));
  const grid = openGrid(source, stage(0, 0.1), headerless);
  const { header, capacity, locale } = grid;
  checkLimit(name, 'cell', capacity * header.length);

  const { names, warnings: nameWarnings } = uniqueNames(header);
  const forcedTypes = new Map(Object.entries(types));
  const adoptAfter = Math.max(32, Math.min(1001, Math.floor(DICTIONARY_BUDGET / header.length)));
  const plans = names.map((column): ColumnPlan => {
    return { fileName: name, name: column, capacity, locale, forced: forcedTypes.get(column), adoptAfter };
  });
  const { rows, built: firstReading } = gather(grid, plans, stage(0.1, 0.9));
  if (rows === 0) throw dataError(`${name} has a header but no rows of data.`);
  const doubtful = plans.map((plan, at) => (firstReading[at] ? null : { ...plan, adoptAfter: Infinity }));
  const secondReading = doubtful.some(Boolean) ? gather(grid, doubtful, stage(0.9, 1)).built : [];
  const built = firstReading.flatMap((column, at) => column ?? secondReading[at] ?? []);

  const present = new Set(names);
  const implied = [...forcedTypes.keys()].filter((key) => !present.has(key) && grid.impliesZeros?.(key));
  checkLimit(name, 'cell', rows * (header.length + implied.length));
  const described = [...built.map(({ column }) => column), ...implied.map((key) => zeroColumn(key, rows))]
    .map((column, at) => ({ column, summary: summarizeColumn(column, rows, header[at] ?? column.name) }))
    // A column with neither a name nor a cell is a spreadsheet's margin.
    .filter(
      ({ summary }, at) => header[at] !== '' || summary.missing < rows || forcedTypes.has(summary.name),
    );
  const columns = described.map(({ column }) => column);
  onProgress?.(1);
  return {
    table: { name, rows, columns },
    summary: {
      name,
      rows,
      columns: described.map(({ summary }) => summary),
      choices: {},
      reading: { format: 'delimited', doubts: [] },
      target: grid.target ?? columns[columns.length - 1].name,
      warnings: [...grid.warnings(), ...nameWarnings, ...columnWarnings(built)],
    },
  };
}

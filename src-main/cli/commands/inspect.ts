import { counted, quoteList } from '@core/runtime/wording';
import type { ColumnSummary, TableSummary } from '@core/table/summary';
import type { Command } from '../command';
import { jsonOption } from '../common-options';
import { alignColumns, jsonLines, shortNumber } from '../format';
import { readChoices, readOptions } from '../read-options';
import { withSession } from '../session';
import { print, warn } from '../terminal';

const DAY_MS = 86_400_000;

export const inspect: Command = {
  name: 'inspect',
  summary: "Show how a file is read: its rows, and each column's type and values.",
  operands: ['DATA'],
  options: [...readOptions, jsonOption],
  example: 'mercer inspect penguins.csv',
  run: (args) =>
    withSession({ threads: 1 }, async ({ openData }) => {
      const { summary } = await openData(args.operands[0], readChoices(args));
      warn(summary.warnings);
      await print(args.has('json') ? jsonLines(summaryJson(summary)) : summaryText(summary));
    }),
};

const isoDate = (days: number): string =>
  new Date(Math.round(days * DAY_MS)).toISOString().replace(/T00:00:00\.000Z$/, '');

function summaryJson({ columns, ...summary }: TableSummary): object {
  const columnJson = ({ name, type, missing, distinct, min, max, levels, leftOut }: ColumnSummary) => {
    const end = (value?: number) => (type === 'date' && value !== undefined ? isoDate(value) : value);
    return { name, type, missing, distinct, min: end(min), max: end(max), levels, leftOut };
  };
  return { ...summary, columns: columns.map(columnJson) };
}

function summaryText({ name, rows, columns, target }: TableSummary): string[] {
  const role = (column: ColumnSummary) => {
    if (column.name === target) return 'target';
    return column.leftOut ? `left out: ${column.leftOut}` : 'feature';
  };
  const table = columns.map((each) => [
    each.name,
    each.type,
    role(each),
    String(each.missing),
    valuesOf(each),
  ]);
  return [
    `${name}: ${counted(rows, 'row')}, ${counted(columns.length, 'column')}`,
    '',
    ...alignColumns([['Column', 'Type', 'Role', 'Missing', 'Values'], ...table], [3]),
  ];
}

function valuesOf({ type, min, max, levels, distinct }: ColumnSummary): string {
  if (levels) return quoteList(levels);
  if (min === undefined || max === undefined) return counted(distinct, 'distinct value');
  return [min, max].map(type === 'date' ? isoDate : shortNumber).join(' to ');
}

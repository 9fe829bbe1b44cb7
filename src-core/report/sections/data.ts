/** The account of every row and every column. */
import { hasTarget, isTargetLogged } from '../../learners/problem';
import { isLogged, type ColumnEncoding } from '../../preprocess/encoder';
import { counted } from '../../runtime/wording';
import type { ColumnSummary } from '../../table/summary';
import type { Table } from '../../table/table';
import { formatCount, formatDate, formatValue, shorten } from '../../views/format';
import { accountForRows, rowRuns } from '../account';
import { bullets, named, paragraph, section, type Layout } from '../layout';
import { markup, type Content } from '../markup';
import { testTableOf } from '../sources';
import type { Subject } from '../subject';

const RUNS_IN_VIEW = 30;
const LEVELS_IN_VIEW = 4;
const BY_COLUMN = 'By column, in the next table';

function rowNumbers(rows: Int32Array): Content {
  const runs = rowRuns(rows);
  const rest = runs.splice(RUNS_IN_VIEW);
  const more = markup`<details><summary>and ${counted(rest.length, 'more row or run', 'more rows or runs')}</summary>${rest.join(', ')}</details>`;
  return [runs.join(', '), rest.length > 0 && more];
}

const valueText = (type: string, value: number) =>
  type === 'date' ? formatDate(value) : formatValue(value, 6);

function treatment(column: ColumnEncoding): string {
  if ('median' in column) return `Median, ${valueText(column.type, column.median)}`;
  if (column.type === 'text') return 'Empty text';
  return column.levels.includes(null) ? 'A level of its own' : 'An unseen level: all zeros';
}

function rowTables(layout: Layout, { work, model }: Subject, table: Table, verb: 'Used' | 'Tested'): Content {
  const { target, task } = work.problem;
  const { complete, imputed, missingLevel, withoutTarget, excluded, gaps } = accountForRows(
    table,
    verb === 'Used' ? work.problem : { target, task },
    model.encoder.columns,
  );
  const fates: [string, number, Content?][] = [
    [`${verb}, complete`, complete, complete > 0 && (complete < table.rows ? 'All the others' : 'All')],
    [`${verb}, with a number imputed`, imputed, imputed > 0 && BY_COLUMN],
    [`${verb}, with only a category missing`, missingLevel, missingLevel > 0 && BY_COLUMN],
    [`Left out: no value for ${named(target)}`, withoutTarget.length, rowNumbers(withoutTarget)],
  ];
  if (excluded.length > 0) fates.push(['Left out: by choice', excluded.length, rowNumbers(excluded)]);

  return [
    layout.table(`What became of each row of ${table.name}. Rows are numbered from 1, without the header.`, {
      head: ['Fate', 'Rows', 'Row numbers'],
      rows: fates.map(([fate, count, numbers]) => [fate, formatCount(count), numbers]),
      total: ['All rows', formatCount(table.rows), null],
      right: [1],
    }),
    gaps.length > 0 &&
      layout.table(
        `Missing cells in those rows of ${table.name}, and what the final model takes for them. Each validation split learns its own median. A row can lack several cells.`,
        {
          head: ['Column', 'Cells', 'Taken as', 'Row numbers'],
          rows: gaps.map(({ column, rows }) => [
            column.name,
            formatCount(rows.length),
            markup`<span class="whole">${treatment(column)}</span>`,
            rowNumbers(rows),
          ]),
          right: [1],
        },
      ),
  ];
}

function roleOf({ name, leftOut }: ColumnSummary, { work: { problem, plan }, model }: Subject): string {
  if (name === problem.target && hasTarget(problem))
    return isTargetLogged(problem) ? 'Target, as its logarithm' : 'Target';
  if (name === problem.group) return 'Groups the rows';
  if (name === problem.time) return 'Orders the rows in time';
  if (name === problem.foldColumn)
    return plan.method === 'column' ? 'Names the folds' : 'Left out: fold column';
  const encoding = model.encoder.columns.find((column) => column.name === name);
  if (encoding && 'factor' in encoding && encoding.factor === 0) return 'Feature, constant';
  if (encoding) return isLogged(encoding) ? 'Feature, as its logarithm' : 'Feature';
  return `Left out: ${problem.features.includes(name) ? 'the kernel does not read it' : (leftOut ?? 'by choice')}`;
}

function valuesOf({ type, min, max, levels, distinct }: ColumnSummary): string {
  if (levels) {
    const shown = levels.slice(0, LEVELS_IN_VIEW).map((level) => shorten(level, 40));
    return (
      shown.join(', ') + (levels.length > shown.length ? ` and ${levels.length - shown.length} more` : '')
    );
  }
  if (min === undefined || max === undefined) return counted(distinct, 'distinct value');
  return `${valueText(type, min)} to ${valueText(type, max)}`;
}

export function dataSection(layout: Layout, subject: Subject): Content {
  const { table, summary, work, model, validation } = subject;
  const test = testTableOf(subject, work);
  const [used, tested] = [model.training.rows, validation.points.total];
  const repeats = validation.folds.some(({ repeat }) => repeat > 0);
  const share = tested === used ? 'each of them once' : `${formatCount(tested)} of them`;
  return section(
    'Data',
    paragraph(
      `${table.name} has ${counted(table.rows, 'row')} and ${counted(summary.columns.length, 'column')}.`,
      `The final model was fitted on ${used === table.rows ? 'all' : formatCount(used)} of the rows, and validation tested`,
      test
        ? `${counted(tested, 'row')} of ${test.name}.`
        : `${share}${repeats ? ' in the first repeat' : ''}.`,
      summary.warnings.length > 0 && 'Reading the file gave these notes:',
    ),
    bullets(summary.warnings),
    rowTables(layout, subject, table, 'Used'),
    test && rowTables(layout, subject, test, 'Tested'),
    layout.table(`Every column of ${table.name}. Missing cells are counted over all rows.`, {
      head: ['Column', 'Type', 'Role', 'Missing', 'Values'],
      rows: summary.columns.map((column) => [
        column.name,
        column.type,
        roleOf(column, subject),
        formatCount(column.missing),
        valuesOf(column),
      ]),
      right: [3],
    }),
  );
}

import { prepareDataset } from '@core/learners/dataset';
import type { Problem } from '@core/learners/problem';
import { pick } from '@core/linalg/vectors';
import type { Job } from '@core/runtime/job';
import { plottedPositions } from '@core/selection/sample';
import { tableNotices } from '@core/table/explore/notices';
import { scatterColumn, type Scatter } from '@core/table/explore/scatter';
import { viewRows, type View } from '@core/table/explore/view';
import { findColumn, type Table } from '@core/table/table';
import { mapData } from '@core/views/data-map';

interface Order {
  table: Table;
  problem: Problem;
}

/** Of the rows and classes that a fit would have, so that each class keeps its mark from screen to screen. */
function scatter(_: Job, { table, problem, columns }: Order & { columns: string[] }): Scatter {
  const { target, task, excluded, logs = [] } = problem;
  const features = columns.filter((name) => name !== target);
  const dataset = prepareDataset(table, { target, task, excluded, features });
  const rows = plottedPositions(dataset).map((position) => dataset.rows[position]);
  const plotted = (name: string) => scatterColumn(findColumn(table, name), rows, logs);
  const { label, values } =
    task === 'regression' ? plotted(target) : { label: target, values: pick(dataset.targets, rows) };
  const { classes } = dataset;
  return {
    rows,
    total: dataset.rows.length,
    target: label,
    classes,
    targets: values,
    columns: columns.map(plotted),
  };
}

export const exploreJobs = {
  viewRows: (_: Job, { table, view }: { table: Table; view: View }) => viewRows(table, view),
  tableNotices: (_: Job, { table, problem, identifiers }: Order & { identifiers: string[] }) =>
    tableNotices(table, problem, identifiers),
  scatter,
  mapData,
};

/** Predictions beside the file's own columns, as tables that the window can page through. */
import type { Model } from '../learners/model';
import { jobPart, checkCancelled, type Job } from '../runtime/job';
import type { ReadChoices } from '../table/choices';
import { readTable } from '../table/read';
import type { TableSource } from '../table/source';
import { isNumeric, type Column, type ColumnType, type LevelColumn, type Table } from '../table/table';
import { MISSING_WORDS } from '../table/values/missing';
import { addedColumns, makeWay } from './added-columns';
import { describeFlags } from './flags';
import type { Match } from './match-columns';
import { openForPrediction } from './predict-file';
import { COLUMN_ROLES, type Flag } from './results';

export interface ShownColumn {
  role: (typeof COLUMN_ROLES)[number];
  /** The model's name for a feature, by which flags know it. */
  feature?: string;
}

const sharedCodes = (length: number) => new Int32Array(new SharedArrayBuffer(4 * length));
const sharedValues = (length: number) => new Float64Array(new SharedArrayBuffer(8 * length));

function selectRows(column: Column, rows: Int32Array): Column {
  if (isNumeric(column)) {
    const values = sharedValues(rows.length);
    rows.forEach((row, at) => (values[at] = column.values[row]));
    return { ...column, values };
  }
  const codes = sharedCodes(rows.length);
  rows.forEach((row, at) => (codes[at] = column.codes[row]));
  return { ...column, codes };
}

function readOwnColumns(job: Job, model: Model, source: TableSource, match: Match) {
  const { names, places, target } = match;
  const features = new Map(
    model.encoder.columns.flatMap((column, at) => (places[at] < 0 ? [] : [[names[places[at]], column]])),
  );
  const types = new Map<string, ColumnType>([...features].map(([name, { type }]) => [name, type]));
  if (target >= 0 && model.classes.length > 0) types.set(names[target], 'category');
  function onProgress(fraction: number): void {
    checkCancelled(job);
    job.progress(fraction, 'Reading');
  }
  const levels = model.encoder.columns.flatMap((column) => (column.type === 'category' ? column.levels : []));
  const missing = MISSING_WORDS.filter((word) => !levels.includes(word) && !model.classes.includes(word));
  const choices = { missing, ...match.choices };
  const { table } = readTable(source, { types: Object.fromEntries(types), choices, onProgress });
  return table.columns.map((column): ShownColumn & { column: Column } => {
    const feature = features.get(column.name)?.name;
    return {
      column,
      feature,
      role: column.name === names[target] ? 'target' : feature ? 'feature' : 'extra',
    };
  });
}

export function tabulatePredictions(job: Job, model: Model, source: TableSource, choices?: ReadChoices) {
  const file = openForPrediction(jobPart(job, 0, 0.85), model, source, choices);
  const added = addedColumns(model);
  const filled = added.map(({ name, levels }): Column =>
    levels
      ? { name, type: 'category', levels, codes: sharedCodes(file.rows) }
      : { name, type: 'number', values: sharedValues(file.rows) },
  );
  const flagColumn: LevelColumn = {
    name: 'flags',
    type: 'text',
    levels: [],
    codes: sharedCodes(file.rows).fill(-1),
  };
  const reasons = new Map<string, { text: string; flags: Flag[]; code: number }>();
  const flagged: number[] = [];
  const outcome = file.predict(({ first, prediction, flags }) => {
    filled.forEach((column, at) =>
      (isNumeric(column) ? column.values : column.codes).set(added[at].values(prediction), first),
    );
    flags.forEach((own = [], row) => {
      const text = describeFlags(own);
      const reason = reasons.get(text) ?? { text, flags: own, code: flagColumn.levels.push(text) - 1 };
      reasons.set(text, reason);
      flagColumn.codes[first + row] = reason.code;
      flagged.push(first + row);
    });
  });

  const made = filled.map((column, at): ShownColumn & { column: Column } => ({
    column,
    role: at === 0 ? 'prediction' : model.intervals ? 'bound' : 'output',
  }));
  if (flagged.length > 0) made.push({ column: flagColumn, role: 'flags' });
  const own = readOwnColumns(jobPart(job, 0.85, 1), model, source, file.match);
  const { names } = makeWay(
    own.map(({ column }) => column.name),
    made.map(({ column }) => column.name),
  );
  const rank = ({ role }: ShownColumn) => COLUMN_ROLES.indexOf(role === 'extra' ? 'feature' : role);
  const shown = [
    ...made,
    ...own.map((each, at) => ({ ...each, column: { ...each.column, name: names[at] } })),
  ].sort((a, b) => rank(a) - rank(b));

  const all: Table = { name: source.name, rows: file.rows, columns: shown.map(({ column }) => column) };
  const flaggedAt = Int32Array.from(flagged);
  return {
    ...outcome,
    all,
    flagged: {
      ...all,
      rows: flagged.length,
      columns: all.columns.map((column) => selectRows(column, flaggedAt)),
    },
    flaggedAt,
    columns: shown.map(({ role, feature }) => ({ role, feature })),
    reasons: [...reasons.values()].map(({ text, flags }) => ({ text, flags })),
  };
}

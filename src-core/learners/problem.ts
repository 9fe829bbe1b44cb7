/** What to predict from what, and the guesses that stand until the user says otherwise. */
import * as v from 'valibot';
import { RowRangesSchema } from '../table/row-ranges';
import type { ColumnSummary, TableSummary } from '../table/summary';
import { findColumn } from '../table/table';

export const TASKS = ['classification', 'regression', 'one-class'] as const;
export type TaskKind = (typeof TASKS)[number];

/** The classes of a one-class model, so ordered that its score is positive inside. */
export const ONE_CLASS_LABELS = ['outlier', 'inlier'];
export const [OUTLIER, INLIER] = [0, 1];

export const ProblemSchema = v.object({
  /** A column of the table. The one-class task never reads it as a target, and may have it among the features. */
  target: v.string(),
  features: v.array(v.string()),
  task: v.picklist(TASKS),
  /** Rows that share a value here are never on both sides of any split. */
  group: v.optional(v.string()),
  /** Every split tests on later rows than it trains on. */
  time: v.optional(v.string()),
  /** Names each row's fold, for the plan that uses it. */
  foldColumn: v.optional(v.string()),
  /** Number columns, the target among them, that are modelled by their natural logarithm. */
  logs: v.optional(v.array(v.string())),
  /** Rows that the user left out of fitting and validation. */
  excluded: v.optional(RowRangesSchema),
});
export type Problem = v.InferOutput<typeof ProblemSchema>;

export const hasTarget = ({ task }: Pick<Problem, 'task'>): boolean => task !== 'one-class';

/** What is predicted, for headings and legends. A fitted model's `problem.target` is this. */
export const targetName = (problem: Pick<Problem, 'target' | 'task'>): string =>
  hasTarget(problem) ? problem.target : 'inlier or outlier';

/** The columns that steer validation. They are never features. */
export const splitColumns = ({ group, time, foldColumn }: Problem): string[] =>
  [group, time, foldColumn].filter((name) => name !== undefined);

/** Whether the machine is fitted to ln y, so that its prediction is exp of its output. */
export const isTargetLogged = ({
  target,
  task,
  logs = [],
}: Pick<Problem, 'target' | 'task' | 'logs'>): boolean => hasTarget({ task }) && logs.includes(target);

/** The logged columns that are the target or a feature. Any others are ignored. */
export const usedLogs = (problem: Problem): string[] =>
  [...problem.features, ...(hasTarget(problem) ? [problem.target] : [])].filter((name) =>
    problem.logs?.includes(name),
  );

export const countExcluded = ({ excluded = [] }: Problem): number =>
  excluded.reduce((count, [first, last]) => count + last - first + 1, 0);

export const guessTask = ({ type, distinct }: ColumnSummary): TaskKind =>
  type === 'category' || type === 'text' || distinct === 2 ? 'classification' : 'regression';

/** Whether the column holds measurements, which a task without a target has no reason to set aside. */
export const isMeasurement = (column: ColumnSummary): boolean => guessTask(column) === 'regression';

export interface ProblemChoices {
  target?: string;
  task?: TaskKind;
  ignore?: readonly string[];
  /** Columns that are features even if the summary leaves them out. */
  keep?: readonly string[];
}

export function proposeProblem(summary: TableSummary, choices: ProblemChoices = {}): Problem {
  const { target = summary.target, ignore = [], keep = [] } = choices;
  const targetColumn = findColumn(summary, target);
  for (const name of [...ignore, ...keep]) findColumn(summary, name);
  const isTargetUsable =
    choices.task === 'one-class' &&
    choices.target === undefined &&
    (isMeasurement(targetColumn) || keep.includes(target) || summary.columns.length === 1);
  const usable = summary.columns.filter(
    ({ name }) => (name !== target || isTargetUsable) && !ignore.includes(name),
  );
  const usual = usable.filter(({ name, leftOut }) => !leftOut || keep.includes(name));
  // With nothing else to learn from, free text is for a kernel on strings or graphs.
  const chosen = usual.length > 0 ? usual : usable.filter(({ leftOut }) => leftOut === 'free text');
  const features = chosen.map(({ name }) => name);
  return { target, features, task: choices.task ?? guessTask(targetColumn) };
}

import { hasTarget, guessTask, splitColumns, type Problem, type TaskKind } from '@core/learners/problem';
import type { TableSummary } from '@core/table/summary';
import { findColumn } from '@core/table/table';

const SPLIT_ROLES = ['group', 'time', 'foldColumn'] as const;
export type SplitRole = (typeof SPLIT_ROLES)[number];
export type Role = 'target' | 'feature' | 'ignored' | SplitRole;

export const ROLE_LABELS: Record<Role, string> = {
  feature: 'Feature',
  ignored: 'Ignored',
  target: 'Target',
  group: 'Group',
  time: 'Time',
  foldColumn: 'Fold',
};

export const splitRoleOf = (problem: Problem, name: string): SplitRole | undefined =>
  SPLIT_ROLES.find((role) => problem[role] === name);

function withoutSplitRole(problem: Problem, name: string): Problem {
  const freed = { ...problem };
  for (const role of SPLIT_ROLES) if (freed[role] === name) delete freed[role];
  return freed;
}

/** Features stay in the table's order, and never include the target or a column that steers validation. */
export function withFeatures(
  summary: TableSummary,
  problem: Problem,
  names: string[],
  included: boolean,
): Problem {
  const [before, changed] = [new Set(problem.features), new Set(names)];
  const taken = [...(hasTarget(problem) ? [problem.target] : []), ...splitColumns(problem)];
  const features = summary.columns
    .map(({ name }) => name)
    .filter((name) => !taken.includes(name) && (changed.has(name) ? included : before.has(name)));
  return { ...problem, features };
}

export function withLog(problem: Problem, name: string, taken: boolean): Problem {
  const { logs: before = [], ...rest } = problem;
  const logs = [...before.filter((other) => other !== name), ...(taken ? [name] : [])];
  return logs.length > 0 ? { ...rest, logs } : rest;
}

/** Classes have no logarithm. */
export const withTask = (problem: Problem, task: TaskKind): Problem => ({
  ...(task === 'classification' ? withLog(problem, problem.target, false) : problem),
  task,
});

/** The task is guessed afresh, and the old target becomes a feature unless the reader left it out. */
export function withTarget(summary: TableSummary, problem: Problem, target: string): Problem {
  const task = guessTask(findColumn(summary, target));
  const retargeted = withTask({ ...withoutSplitRole(problem, target), target }, task);
  return withFeatures(summary, retargeted, [problem.target], !findColumn(summary, problem.target).leftOut);
}

/** Gives the role to a column, or to none. The one that had it becomes a feature unless the reader left it out. */
export function withSplitColumn(
  summary: TableSummary,
  problem: Problem,
  role: SplitRole,
  name: string | undefined,
): Problem {
  const before = problem[role];
  const freed = before === undefined ? problem : withoutSplitRole(problem, before);
  const named = name === undefined ? freed : { ...withoutSplitRole(freed, name), [role]: name };
  const restored = before === undefined || findColumn(summary, before).leftOut ? [] : [before];
  return withFeatures(summary, named, restored, true);
}

export function withRole(summary: TableSummary, problem: Problem, name: string, role: Role): Problem {
  if (role === 'target') return withTarget(summary, problem, name);
  if (role !== 'feature' && role !== 'ignored') return withSplitColumn(summary, problem, role, name);
  return withFeatures(summary, withoutSplitRole(problem, name), [name], role === 'feature');
}

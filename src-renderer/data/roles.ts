import { guessTask, type Problem } from '@core/learners/problem';
import type { TableSummary } from '@core/table/summary';
import { findColumn } from '@core/table/table';

export type Role = 'target' | 'feature' | 'ignored';

/** Features stay in the table's order and never include the target. */
export function withFeatures(
  summary: TableSummary,
  problem: Problem,
  names: string[],
  included: boolean,
): Problem {
  const [before, changed] = [new Set(problem.features), new Set(names)];
  const features = summary.columns
    .map(({ name }) => name)
    .filter((name) => name !== problem.target && (changed.has(name) ? included : before.has(name)));
  return { ...problem, features };
}

/** The task is guessed afresh, and the old target becomes a feature unless the reader left it out. */
export function withTarget(summary: TableSummary, problem: Problem, target: string): Problem {
  const retargeted = { ...problem, target, task: guessTask(findColumn(summary, target)) };
  return withFeatures(summary, retargeted, [problem.target], !findColumn(summary, problem.target).leftOut);
}

export const withRole = (summary: TableSummary, problem: Problem, name: string, role: Role): Problem =>
  role === 'target'
    ? withTarget(summary, problem, name)
    : withFeatures(summary, problem, [name], role === 'feature');

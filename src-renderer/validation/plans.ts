/** The ways of holding rows out, as the window offers and describes them. */
import type { Problem } from '@core/learners/problem';
import { defaultPlan, type Plan } from '@core/selection/plan';

export const METHODS: { value: Plan['method']; label: string; help: string }[] = [
  { value: 'folds', label: 'Cross-validation', help: 'Each fold in turn is predicted from the others.' },
  { value: 'holdout', label: 'Hold-out', help: 'One part is set aside: quicker, but less certain.' },
  { value: 'leave-one-out', label: 'Leave one out', help: 'Each row is predicted from all the others.' },
  { value: 'column', label: 'Folds from a column', help: 'Rows that share a value form a fold.' },
  { value: 'test', label: 'Separate test file', help: 'Fits on every row here, and predicts that file.' },
];

/** A method that needs no file, with the seed and repeats of the plan before. */
export function withMethod(plan: Plan, method: Exclude<Plan['method'], 'test'>): Plan {
  const { seed } = plan;
  const repeats = 'repeats' in plan ? plan.repeats : 1;
  if (method === 'folds') return { method, folds: 5, repeats, seed };
  return method === 'holdout' ? { method, share: 0.25, repeats, seed } : { method, seed };
}

/** Naming a fold column puts it to use, and without one its plan cannot stand. */
export function planAfter(plan: Plan, before: Problem, { foldColumn }: Problem): Plan {
  if (foldColumn === undefined) return plan.method === 'column' ? defaultPlan(plan.seed) : plan;
  return foldColumn === before.foldColumn ? plan : withMethod(plan, 'column');
}

function methodInBrief(plan: Plan, { foldColumn }: Problem): string {
  if (plan.method === 'test') return 'Test file';
  if (plan.method === 'column') return `Folds from ${foldColumn}`;
  if (plan.method === 'leave-one-out') return 'Leave one out';
  const once = plan.method === 'folds' ? `${plan.folds} folds` : `${Math.round(100 * plan.share)}% held out`;
  return plan.repeats > 1 ? `${once} × ${plan.repeats}` : once;
}

/** "5 folds × 3, by patient". */
export function planInBrief(plan: Plan, problem: Problem): string {
  const parts = [methodInBrief(plan, problem)];
  if (problem.group !== undefined) parts.push(`by ${problem.group}`);
  if (problem.time !== undefined) parts.push(`forward in ${problem.time}`);
  return parts.join(', ');
}

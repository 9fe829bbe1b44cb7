import type { Plan } from '@core/selection/plan';

export * from '@core/views/metric-text';

/** What to call a score that the plan gave. */
export const scoreKind = ({ method }: Plan): string =>
  method === 'test' ? 'Test' : method === 'holdout' ? 'Held-out' : 'Cross-validated';

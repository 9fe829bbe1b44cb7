import { defaultSettings } from '@core/learners/catalog';
import { defaultPlan } from '@core/selection/plan';

export const svm = (parameters = {}, kernel = 'gaussian') => ({
  ...defaultSettings('classification', 10),
  parameters,
  kernel,
});

export const workOf = (more = {}) => ({
  problem: { target: 'kind', features: ['x', 'y'], task: 'classification' },
  settings: svm(),
  plan: defaultPlan(),
  metric: 'accuracy',
  panels: { classification: [], regression: [] },
  setups: [],
  wantsNested: false,
  searchSeconds: 30,
  sweeps: [],
  search: null,
  credit: null,
  ...more,
});

/** 6 C × 5 γ × 5 folds on spam, each axis in steps of four. */
import { closeNumbers } from '../agreement';
import type { Job } from '../bench';
import { sweep } from '../mercer/command';
import { race } from '../race';
import { python } from '../spawn';
import { publicTable } from '../tables';

const costs = [-1, 1, 3, 5, 7, 9].map((power) => 2 ** power);
const gammas = [-11, -9, -7, -5, -3].map((power) => 2 ** power);

export const svmSweep: Job = {
  name: 'sweep-spam',
  async run(bench) {
    const file = publicTable(bench, 'spam', { folds: 5 });
    return [
      await race<number[]>(bench, {
        title: 'SVM sweep, spam',
        mercer: (threads) => sweep(bench, file, { gamma: gammas, C: costs }, { model: 'svm', threads }),
        peers: {
          GridSearchCV: python(bench, 'sweeps.svm_grid_search', { file, gammas, costs }),
          'precomputed kernels': python(bench, 'sweeps.svm_precomputed', { file, gammas, costs }),
        },
        // A few rows on the boundary: one of the 4,601 is 2e-4, and one of a quick run's is 2e-3.
        compare: closeNumbers('every accuracy', bench.quick ? 5e-3 : 1e-3),
        must: [{ times: 10, peer: 'GridSearchCV' }],
        goal: [{ times: 20, peer: 'GridSearchCV' }],
      }),
    ];
  },
};

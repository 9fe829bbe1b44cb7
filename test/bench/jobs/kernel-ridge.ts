/** Exact kernel ridge, without an intercept since scikit-learn's has none. */
import { closeNumbers } from '../agreement';
import type { Job } from '../bench';
import { fitAndRegress, sweep } from '../mercer/command';
import { race } from '../race';
import { python } from '../spawn';
import { publicTable, readCsv } from '../tables';

const MODEL = { model: 'krr', 'no-intercept': true } as const;

export const kernelRidgeFit: Job = {
  name: 'fit-power-plant',
  async run(bench) {
    const file = publicTable(bench, 'power_plant');
    const test = publicTable(bench, 'power_plant', { first: 2000 });
    const [gamma, lambda] = [0.5, 0.1 / (readCsv(file).length - 1)];
    const options = { ...MODEL, kernel: `gaussian(gamma=${gamma})`, lambda };
    return [
      await race<number[]>(bench, {
        title: 'Kernel ridge fit, power_plant',
        mercer: (threads) => fitAndRegress(bench, file, test, { ...options, threads }),
        peers: { 'scikit-learn': python(bench, 'fits.kernel_ridge', { file, test, gamma, penalty: lambda }) },
        compare: closeNumbers('predictions', 1e-7),
        must: [{ times: 1 }],
        goal: [{ times: 3 }],
      }),
    ];
  },
};

export const kernelRidgeSweep: Job = {
  name: 'sweep-abalone',
  async run(bench) {
    const file = publicTable(bench, 'abalone', { first: 2500, folds: 5 });
    const gammas = [0.01, 0.1, 1];
    const lambdas = Array.from({ length: 20 }, (_, step) =>
      Number((10 ** (-7 + (6 * step) / 19)).toPrecision(3)),
    );
    return [
      await race<number[]>(bench, {
        title: 'Kernel ridge sweep, abalone',
        mercer: (threads) => sweep(bench, file, { gamma: gammas, lambda: lambdas }, { ...MODEL, threads }),
        peers: {
          GridSearchCV: python(bench, 'sweeps.ridge_grid_search', { file, gammas, lambdas }),
          eigendecomposition: python(bench, 'sweeps.ridge_eigendecomposition', { file, gammas, lambdas }),
        },
        compare: closeNumbers('every RMSE', 1e-6),
        must: [{ times: 5, peer: 'GridSearchCV' }],
        goal: [{ times: 20, peer: 'GridSearchCV' }],
      }),
    ];
  },
};

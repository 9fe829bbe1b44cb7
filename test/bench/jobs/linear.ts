/** Linear models on a million generated rows. */
import { closeNumbers, sameLabels } from '../agreement';
import type { Job } from '../bench';
import { fitAndPredict, fitAndRegress } from '../mercer/command';
import { race } from '../race';
import { python } from '../spawn';
import { generatedTable, heldOutTable } from '../tables';

const ROWS = 1_000_000;

export const linearSvm: Job = {
  name: 'linear-svm',
  async run(bench) {
    const [file, test] = [
      generatedTable(bench, ROWS, { classes: true }),
      heldOutTable(bench, { classes: true }),
    ];
    return [
      await race<string[]>(bench, {
        title: 'Linear SVM fit, 1,000,000 rows',
        mercer: (threads) =>
          fitAndPredict(bench, file, test, { model: 'svm', kernel: 'linear', C: 1, threads }),
        peers: { LinearSVC: python(bench, 'fits.linear_svm', { file, test, C: 1 }) },
        // LinearSVC penalises the intercept and stops sooner, so its boundary is close and not the same.
        compare: sameLabels(0.01),
      }),
    ];
  },
};

export const ridge: Job = {
  name: 'ridge',
  async run(bench) {
    const [file, test, lambda] = [generatedTable(bench, ROWS), heldOutTable(bench), 1e-3];
    return [
      await race<number[]>(bench, {
        title: 'Ridge fit, 1,000,000 rows',
        mercer: (threads) => fitAndRegress(bench, file, test, { model: 'ridge', lambda, threads }),
        peers: { 'scikit-learn': python(bench, 'fits.ridge', { file, test, penalty: lambda }) },
        compare: closeNumbers('predictions', 1e-9),
      }),
    ];
  },
};

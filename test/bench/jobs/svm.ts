/** Gaussian SVMs: fitting them, and predicting the same rows. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Budget } from '../../../src-main/compute/budget';
import { machineBytes } from '../../../src-main/compute/machine';
import { closeNumbers, sameLabels } from '../agreement';
import { MIB, type Bench, type Job } from '../bench';
import { fit, predict } from '../mercer/command';
import { race } from '../race';
import { python, runScript } from '../spawn';
import { publicTable } from '../tables';

const SETTINGS = {
  adult: { C: 1, gamma: 0.01 },
  letter: { C: 10, gamma: 1 / 16 },
  shuttle: { C: 10, gamma: 1 / 9 },
};
type Name = keyof typeof SETTINGS;

const modelFile = (bench: Bench, name: Name, program: string) => join(bench.work, `${name}-${program}.model`);

/** Every program's fit. Those that also predict leave their model in `modelFile`. */
function fits(bench: Bench, name: Name) {
  const { C, gamma } = SETTINGS[name];
  const order = { file: publicTable(bench, name), C, gamma };
  const options = {
    model: 'svm',
    C,
    kernel: `gaussian(gamma=${gamma})`,
    out: modelFile(bench, name, 'Mercer'),
  };
  return {
    Mercer: (threads = bench.threads) => fit(bench, order.file, { ...options, threads }),
    'scikit-learn': python(bench, 'svm.fit', { ...order, model: modelFile(bench, name, 'scikit-learn') }),
    oneDAL: python(bench, 'svm.fit', { ...order, model: modelFile(bench, name, 'oneDAL'), onedal: true }),
    LIBSVM: python(bench, 'svm.libsvm', order),
    'libsvm-js': () => runScript(process.execPath, join(__dirname, '../peers/libsvm-js.cjs'), order),
  };
}

function raceFits(bench: Bench, name: Name, peers: string[], targets = {}) {
  const programs = fits(bench, name);
  return race(bench, {
    title: `SVM fit, ${name}`,
    mercer: programs.Mercer,
    peers: Object.fromEntries(peers.map((peer) => [peer, programs[peer]])),
    compare: closeNumbers('objective', 1e-4),
    ...targets,
  });
}

export const fitAdult: Job = {
  name: 'fit-adult',
  run: async (bench) => [
    await raceFits(bench, 'adult', ['scikit-learn', 'oneDAL', 'LIBSVM'], {
      must: [{ times: 3, peer: 'scikit-learn' }, { times: 1 }],
      goal: [{ times: 2 }],
    }),
  ],
};

export const fitLetter: Job = {
  name: 'fit-letter',
  run: async (bench) => [
    await raceFits(bench, 'letter', ['scikit-learn', 'oneDAL', 'LIBSVM', 'libsvm-js'], {
      must: [{ times: 2 }],
      goal: [{ times: 4 }],
    }),
  ],
};

export const fitShuttle: Job = {
  name: 'fit-shuttle',
  async run(bench) {
    const fitted = await raceFits(bench, 'shuttle', ['scikit-learn']);
    const title = `${fitted.title}: peak memory, against a job's budget`;
    const [value, must] = [
      fitted.mercer.peakBytes / MIB,
      new Budget(machineBytes(), () => 0).limits.heapBytes / MIB,
    ];
    return [fitted, { kind: 'limit', title, value, unit: 'MiB', must }];
  },
};

export const predictRows = (name: Name): Job => ({
  name: `predict-${name}`,
  async run(bench) {
    for (const program of bench.peers ? ['Mercer', 'scikit-learn', 'oneDAL'] : ['Mercer']) {
      if (!existsSync(modelFile(bench, name, program))) await fits(bench, name)[program]();
    }
    const file = publicTable(bench, name);
    const peer = (program: string) =>
      python(bench, 'svm.predict', {
        file,
        model: modelFile(bench, name, program),
        onedal: program === 'oneDAL',
      });
    return [
      await race<string[]>(bench, {
        title: `SVM predict, ${name}`,
        mercer: (threads) => predict(bench, modelFile(bench, name, 'Mercer'), file, threads),
        peers: { 'scikit-learn': peer('scikit-learn'), oneDAL: peer('oneDAL') },
        compare: sameLabels(0.001),
        must: [{ times: 5, peer: 'scikit-learn' }],
        goal: [{ times: 1, peer: 'oneDAL' }],
      }),
    ];
  },
});

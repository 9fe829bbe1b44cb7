/** Every learner and every kernel, through every format, in the program that the format is for. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exportFormats } from '@core/export/catalog';
import { hasProbabilities } from '@core/learners/decide';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findPython, findSvmPredict, findSvmScale } from '../support/programs';
import type { Case } from './export/answers';
import { cases } from './export/cases';
import { exportCase } from './export/exported';
import { runLibsvm } from './export/run-libsvm';
import { runOnnx } from './export/run-onnx';
import { runNode, runPython } from './export/run-scripts';

const python = findPython();
const tools = { scale: findSvmScale(), predict: findSvmPredict() };

/** Each takes all the exported cases, and gives a function from one of them to its answers. Null skips. */
const RUNNERS = {
  python: python ? (examples) => runPython(python, examples) : null,
  js: runNode,
  onnx: () => runOnnx,
  libsvm: tools.scale && tools.predict ? () => (example) => runLibsvm(tools, example) : null,
};

/** The only models that any format may refuse, each with its reason. */
function refusal(format: string, { name, model }: Case): RegExp | null {
  const { settings, calibration, classes, encoder } = model;
  const reads = (form) => encoder.inputs.some((input) => input.form === form);
  if (format === 'onnx') return reads('text') ? /text apart/ : reads('matrix') ? /training matrix/ : null;
  if (format !== 'libsvm') return null;
  if (!['svm', 'svr', 'one-class'].includes(settings.model)) return /only SVMs/;
  if (name.startsWith('kernel') && !/^kernel (gaussian|linear|poly|monomials|sigmoid)$/.test(name))
    return /LIBSVM/;
  if (settings.interval) return /intervals/;
  if (name.includes('logarithms')) return /logarithm of "width"/;
  if (name.includes('composite')) return /single kernel/;
  if (calibration && classes.length > 2) return /more than two classes/;
  return calibration && settings.threshold ? /at 0\.5/ : null;
}

/** A sum that cancels to nearly nothing has no relative accuracy, so values below 0.001 count as that size. */
function expectClose(found, expected) {
  expect(found.map((row) => row.length)).toEqual(expected.map((row) => row.length));
  const truth = expected.flat();
  const errors = found
    .flat()
    .map((value, at) => Math.abs(value - truth[at]) / Math.max(Math.abs(truth[at]), 1e-3));
  expect(Math.max(...errors)).toBeLessThan(1e-9);
}

const folder = mkdtempSync(join(tmpdir(), 'mercer-export-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the cases have what they claim', () => {
  for (const { name, model, expected } of cases.filter(({ name }) => !name.startsWith('no stored rows'))) {
    if (!name.startsWith('objects')) expect(model.encoder.columns.length, name).toBeGreaterThan(1);
    expect(new Set(expected.predictions).size, name).toBeGreaterThan(1);
    expect(hasProbabilities(model), name).toBe(/probabilities|logistic/.test(name));
    expect(expected.intervals !== undefined, name).toBe(/interval|band|^gp/.test(name));
  }
  expect(cases[0].model.encoder.columns.map(({ type }) => type).join()).toBe(
    'number,category,number,date,number',
  );
});

describe.each(exportFormats)('$name', (format) => {
  const expressible = cases.filter((example) => !refusal(format.name, example));

  test('refuses only what it cannot express, and says why', () => {
    for (const example of cases) {
      const reason = refusal(format.name, example);
      expect(format.obstacle(example.model), example.name).toEqual(reason && expect.stringMatching(reason));
    }
  });

  describe.skipIf(RUNNERS[format.name] === null)('predicts as Mercer does', () => {
    let examples, run;
    beforeAll(() => {
      examples = expressible.map((example, index) => exportCase(format, example, join(folder, `m${index}`)));
      run = RUNNERS[format.name](examples);
    });

    test.each(expressible.map(({ name }, index) => [name, index] as const))('%s', async (_, index) => {
      const { model, expected } = examples[index];
      const found = await run(examples[index]);
      if (expected.intervals) expectClose(found.intervals, expected.intervals);
      if (model.problem.task === 'regression')
        return expectClose([found.predictions], [expected.predictions]);
      expect(found.predictions).toEqual(expected.predictions);
      if (expected.probabilities) expectClose(found.probabilities, expected.probabilities);
      // A calibrated LIBSVM model has its scores moved to where the probability is a half.
      if (format.name !== 'libsvm' || !model.calibration) expectClose(found.scores, expected.scores);
    });
  });
});

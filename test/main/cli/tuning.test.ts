import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { progressLine } from '../../../src-main/cli/progress';
import { blobsCsv, planeCsv } from '../../support/csv';
import { builtCli } from './built-cli';

const lines = (count, line) => Array.from({ length: count }, (_, row) => `${line(row)}\n`).join('');

const { start, run, json, read } = builtCli({
  'blobs.csv': blobsCsv(),
  'noisy.csv': blobsCsv({ noise: 8 }),
  'slow.csv': blobsCsv({ rows: 1000, noise: 1000 }),
  'plane.csv': planeCsv(),
  // Only a patient's own rows say anything about their outcome.
  'visits.csv': `marker,outcome,patient\n${lines(120, (row) => `${row % 20},${row % 2 ? 'ill' : 'well'},p${row % 20}`)}`,
  'stripe.csv': `x,noise,kind\n${lines(90, (row) => `${row},${(row * 37) % 11},${row >= 30 && row < 60 ? 'in' : 'out'}`)}`,
  'trend.csv': `x,y,day\n${lines(60, (row) => `${row},${2 * row},${row}`)}`,
  'flipped.csv': 'kind,x,y\nc0,0,0\nc1,10,10\nc1,0,0\nc0,1,1\n',
});
const savedScore = (name) => JSON.parse(read(name)).validation;

describe('cv', () => {
  test('gives each metric with its interval, baseline and folds', async () => {
    const result = await json('cv blobs.csv --folds 3 --repeats 2');
    expect(result).toMatchObject({
      metrics: { accuracy: 1, mcc: 1, auc: 1, logLoss: null },
      baseline: { accuracy: 0.5 },
      intervals: { accuracy: [expect.any(Number), 1] },
      confusion: [
        [30, 0],
        [0, 30],
      ],
      warnings: [],
    });
    expect(result.folds.map(({ rows }) => rows)).toEqual(Array(6).fill(20));
    expect((await run('cv blobs.csv')).stdout).toMatch(/Accuracy +100\.00% +[\d.]+% to 100\.00% +50\.00%/);
  });

  test('a group column is neither a feature nor the target, and stops a leak', async () => {
    const memoriser = 'visits.csv --kernel gaussian(gamma=1000)';
    expect((await json(`cv ${memoriser} --target outcome --ignore patient`)).metrics.accuracy).toBe(1);
    const grouped = await json(`cv ${memoriser} --group patient`);
    expect(grouped).toMatchObject({ target: 'outcome', features: ['marker'] });
    expect(grouped.metrics.accuracy).toBeLessThanOrEqual(0.5);
  });

  test('forward in time, a local model must extrapolate', async () => {
    const shuffled = await json('cv trend.csv --target y --ignore day');
    const forward = await json('cv trend.csv --time day');
    expect(forward.metrics.rmse).toBeGreaterThan(5 * shuffled.metrics.rmse);
  });

  test('holds out a share, one row at a time, or a test file', async () => {
    expect((await json('cv blobs.csv --holdout 0.2')).folds).toMatchObject([{ rows: 12 }]);
    expect((await json('cv plane.csv --folds loo --model ridge --lambda 1e-9')).metrics.r2).toBeCloseTo(1, 9);
    await json('fit blobs.csv --test flipped.csv --out tested.json');
    expect(savedScore('tested.json').metrics.accuracy).toBe(0.75);
  });

  test('finds the column that matters, and draws a learning curve', async () => {
    const line = 'cv stripe.csv --C 100 --importance --learning-curve';
    const { importance, learningCurve } = await json(line);
    expect(importance.map(({ name }) => name)).toEqual(['x', 'noise']);
    expect(learningCurve.at(-1).rows).toBe(72);
    expect((await run(line)).stdout).toMatch(/Shuffled column[^]*Training rows/);
  });
});

test('predict writes probabilities, and obeys the saved threshold', async () => {
  await json('fit noisy.csv --probabilities --threshold 0.7 --out chances.json');
  const [header, ...rows] = (await run('predict chances.json noisy.csv')).stdout.trim().split('\n');
  expect(header).toBe('x,y,kind,prediction,score,p_c0,p_c1');
  for (const [, , , label, , first, second] of rows.map((row) => row.split(','))) {
    expect(Number(first) + Number(second)).toBeCloseTo(1, 12);
    expect(label).toBe(Number(second) > 0.7 ? 'c1' : 'c0');
  }
});

describe('sweep', () => {
  test('a cell holds just the names of the grid, and scores as cv does', async () => {
    const { cells, best, nested } = await json('sweep noisy.csv --grid C=1,10 --grid gamma=0.01..1:3');
    expect(cells.map(({ params }) => params)).toEqual(
      [1, 10].flatMap((C) => [0.01, 0.1, 1].map((gamma) => ({ C, gamma }))),
    );
    expect(best.metrics.accuracy).toBe(Math.max(...cells.map(({ metrics }) => metrics.accuracy)));
    expect(nested).toBeNull();
    const alone = await json('cv noisy.csv --C 10 --kernel gaussian(gamma=0.1)');
    expect(cells[4].metrics.accuracy).toBe(alone.metrics.accuracy);
  });

  test('the grid implies the model, and proposed ranges leave a given parameter alone', async () => {
    expect((await json('sweep noisy.csv --grid lambda=0.1,1')).best.settings.model).toBe('krr');
    expect(Object.keys((await json('sweep noisy.csv')).best.params)).toEqual(['C', 'gamma']);
    const { cells, best } = await json('sweep noisy.csv --C 3 --random 4');
    expect(cells.map(({ params }) => Object.keys(params))).toEqual(Array(4).fill(['gamma']));
    expect(best.settings.parameters).toEqual({ C: 3 });
  });

  test('marks failed cells and the best, and warns of an edge', async () => {
    const { stdout, stderr } = await run(
      'sweep plane.csv --kernel poly(gamma=100) --grid degree=1,500 --grid lambda=1,100',
    );
    expect(stdout).toMatch(/1 +1 +\S+ +\S+ +best/);
    expect(stdout).toMatch(/500 +100 +- +- +failed/);
    expect(stderr).toMatch(/2 of 4 cells failed[^]*best lambda is the smallest/);
  });

  test('says when leave-one-out shared its scaling between folds', async () => {
    const { warnings } = await json('sweep plane.csv --folds loo --grid lambda=0.01,1');
    expect(warnings.join()).toMatch(/closed form/);
  });

  test('--out saves the best with its nested score, or with a tuned one that says it is optimistic', async () => {
    const line = 'sweep noisy.csv --grid C=0.01,1,100';
    const { best } = await json(`${line} --out tuned.json`);
    expect(savedScore('tuned.json')).toEqual({
      method: expect.stringMatching(/optimistic/),
      metrics: best.metrics,
    });
    expect(JSON.parse(read('tuned.json'))).toMatchObject({
      settings: { parameters: best.params },
      training: { rows: 60 },
    });
    const { nested } = await json(`${line} --nested --out nested.json`);
    expect(savedScore('nested.json')).toEqual({
      method: expect.stringMatching(/^nested/),
      metrics: nested.metrics,
    });
    expect((await run(`${line} --nested`)).stdout).toMatch(
      /tuned, optimistic[^]*Nested score, the one to report/,
    );
  });

  test.skipIf(process.platform === 'win32')(
    'Ctrl-C prints the finished cells, and saves nothing',
    async () => {
      // The sweep's warning of an edge shows that it is over, and that the far longer nesting has begun.
      const { child, ended } = start(
        'sweep slow.csv --grid gamma=1,2 --nested --folds 30 --out no.json --json',
      );
      await once(child.stderr, 'data');
      child.kill('SIGINT');
      const { code, stdout } = await ended;
      expect(code).toBe(130);
      expect(JSON.parse(stdout)).toMatchObject({
        cells: [{ status: 'ok' }, { status: 'ok' }],
        nested: null,
        complete: false,
      });
      expect(() => read('no.json')).toThrow(/ENOENT/);
    },
  );
});

describe('compare', () => {
  test('ranks the kernel that can fit a stripe first, and saves it with the nested score', async () => {
    const line = 'compare stripe.csv --kernel linear --kernel gaussian';
    const { candidates, nested } = await json(`${line} --out winner.json`);
    expect(candidates.map(({ label }) => label)).toEqual([
      expect.stringMatching(/Gaussian/),
      expect.stringMatching(/Linear/),
    ]);
    // No straight line beats calling every row "out", which gets two thirds right.
    expect(nested.intervals.accuracy[0]).toBeGreaterThan(2 / 3);
    expect(savedScore('winner.json').metrics).toEqual(nested.metrics);
    expect((await run(`${line} --no-nested`)).stdout).toMatch(
      /Linear" is worse than .*Gaussian[^]*is optimistic/,
    );
  });

  test('says when two cannot be told apart', async () => {
    const { stdout } = await run('compare blobs.csv --model ridge --model svm --kernel linear --no-nested');
    expect(stdout).toContain('cannot be told apart');
  });
});

test('progress gives the time left at the pace so far', () => {
  expect(progressLine(0.25, 'Tuning', 4)).toMatch(/25% {2}Tuning, 12 s left$/);
  expect(progressLine(0.25, 'Tuning', 0.1)).toMatch(/Tuning$/);
});

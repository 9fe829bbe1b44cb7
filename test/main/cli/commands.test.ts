import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { blobsCsv, endless, planeCsv } from '../../support/csv';
import { builtCli } from './built-cli';

const { start, run, json, write, read } = builtCli({
  'plane.csv': planeCsv(),
  'blobs.csv': blobsCsv(),
  'three.csv': blobsCsv({ classes: 3 }),
  'pair.csv': 'x,kind\n-1,no\n1,yes\n',
  'mixed.csv': 'id,size,colour,y\n1,1.5,red,1\n2,,blue,2\n3,4,red,4\n4,2,blue,3\n',
  'endless.csv': endless.csv(),
});
const rowsOf = (csv) =>
  csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
const onPosix = test.skipIf(process.platform === 'win32');

test('--version, and help for the whole and for a command', async () => {
  expect(await run('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect((await run('--help')).stdout).toMatch(/mercer predict MODEL DATA/);
  expect((await run('fit --help')).stdout).toMatch(/--lambda NUMBER .*\[krr, ridge, logistic, poisson\]/);
});

test('inspect describes each column', async () => {
  const { rows, columns } = await json('inspect mixed.csv');
  expect(rows).toBe(4);
  expect(columns[1]).toMatchObject({ name: 'size', type: 'number', missing: 1, min: 1.5, max: 4 });
  expect(columns[2]).toMatchObject({ name: 'colour', type: 'category', levels: ['blue', 'red'] });
  expect((await run('inspect mixed.csv')).stdout).toMatch(/size +number +feature +1 +1\.5 to 4/);
});

describe('fit', () => {
  test("ridge recovers a plane in the data's own units", async () => {
    expect(await json('fit plane.csv --model ridge --lambda 0')).toMatchObject({
      rows: 30,
      converged: true,
      intercept: expect.closeTo(3, 9),
      coefficients: [
        { name: 'a', value: expect.closeTo(2, 9) },
        { name: 'b', value: expect.closeTo(-1, 9) },
      ],
      validation: null,
    });
  });

  test('a hard margin between −1 and 1 has w = 1, so its objective is ½', async () => {
    expect(await json('fit pair.csv --kernel linear --C inf --scale none')).toMatchObject({
      supportVectors: 2,
      objective: expect.closeTo(0.5, 6),
      settings: { model: 'svm', parameters: { C: 'inf' } },
    });
  });

  test('--kernel alone means kernel ridge for numbers, and svm means classes', async () => {
    expect((await json('fit plane.csv --kernel poly(degree=2)')).settings.model).toBe('krr');
    expect((await json('fit plane.csv --model svm --target b')).task).toBe('classification');
  });

  test('a ridge classifier lists coefficients by class', async () => {
    const { coefficientsByClass } = await json('fit three.csv --model ridge');
    expect(coefficientsByClass.map((output) => output.class)).toEqual(['c0', 'c1', 'c2']);
  });

  test('validates only when asked', async () => {
    expect((await run('fit blobs.csv')).stdout).toContain('not validated');
    const { validation } = await json('fit blobs.csv --folds 3');
    expect(validation).toMatchObject({ metrics: { accuracy: 1 }, baseline: { accuracy: 0.5 } });
  });

  test('warns of a column that it leaves out, but not of one that is ignored', async () => {
    expect((await run('fit mixed.csv')).stderr).toMatch(/"id".*left out/);
    const { features, warnings } = await json('fit mixed.csv --ignore id,colour');
    expect(features).toEqual(['size']);
    expect(warnings.join()).not.toContain('"id"');
  });

  onPosix('Ctrl-C cancels it and leaves the old model file alone', async () => {
    write('kept.json', 'old');
    // The warning about the identifier shows that the fit has begun.
    write(
      'named.csv',
      read('endless.csv').replace(/^(?=.)/gm, (_, at) => (at ? `${at},` : 'id,')),
    );
    const { child, ended } = start(
      `fit named.csv --kernel ${endless.kernel} --C ${endless.C} --out kept.json`,
    );
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      code: 130,
      stdout: '',
      stderr: expect.stringMatching(/Cancelled\.\n$/),
    });
    expect(read('kept.json')).toBe('old');
  });
});

describe('predict', () => {
  test('passes columns through as typed, and keeps full precision', async () => {
    await json('fit plane.csv --model ridge --lambda 0 --out plane.json');
    write('new.csv', 'code,b,a\n007,1.50,0.123456789\n');
    expect((await run('predict plane.json new.csv --out out.csv')).code).toBe(0);
    const [header, row] = rowsOf(read('out.csv'));
    expect(header).toEqual(['code', 'b', 'a', 'prediction']);
    expect(row.slice(0, 3)).toEqual(['007', '1.50', '0.123456789']);
    expect(Number(row[3])).toBeCloseTo(1.746913578, 11);
  });

  test('scores two classes, renames a clashing column and defuses formulas unless --raw', async () => {
    await json('fit pair.csv --kernel linear --C inf --scale none --out pair.json');
    write('clash.csv', 'x,prediction\n3,=1+1\n-2,old\n');
    const { stdout, stderr } = await run('predict pair.json clash.csv');
    const [header, ...rows] = rowsOf(stdout);
    expect(header).toEqual(['x', 'input_prediction', 'prediction', 'score']);
    expect(rows.map(([, text, label, score]) => [text, label, Number(score)])).toEqual([
      ["'=1+1", 'yes', expect.closeTo(3, 6)],
      ['old', 'no', expect.closeTo(-2, 6)],
    ]);
    expect(stderr).toContain('"input_prediction"');
    expect((await run('predict pair.json clash.csv --raw')).stdout).toContain('3,=1+1,yes');
  });

  test('ends quietly when its reader closes the pipe', async () => {
    await json('fit blobs.csv --out blobs.json');
    const { child, ended } = start('predict blobs.json endless.csv');
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('serving', () => {
  async function serveOnce(line) {
    const { child, ended } = start(line);
    const [url] = await once(child.stdout, 'data');
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\//);
    expect((await fetch(url.trim())).status).toBe(200);
    child.kill('SIGINT');
    return ended;
  }

  onPosix('serve prints an address that answers, and stops on Ctrl-C', async () => {
    expect((await serveOnce('serve')).code).toBe(0);
  });

  test.runIf(process.platform === 'linux')('with no display, the app says so and is served', async () => {
    expect((await serveOnce('blobs.csv')).stderr).toContain('there is no display');
  });
});

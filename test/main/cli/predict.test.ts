import { beforeEach, expect, test } from 'vitest';
import { planeCsv } from '../../support/csv';
import { builtCli } from './built-cli';

const ROWS = 20_000;
/** Long enough to fill the shared buffer many times, with characters of several bytes across its ends. */
const long = `note,a,b\n${Array.from({ length: ROWS }, (_, row) => `${'é€𝜆'.repeat(8)}${row},${row % 30},1\n`).join('')}`;
const cli = builtCli({
  'plane.csv': planeCsv(),
  'long.csv': long,
  'coded.csv': 'x,y\n1,2\n2,4\n-999,6\n4,8\n9,18\n',
  'overflow.csv': `${long}last,1e308,-1e308\n`,
});
let fitting;
beforeEach(() => (fitting ??= cli.run('fit plane.csv --model ridge --lambda 0 --out model.json')));

test('a slow reader gets every byte, and the same as --out', async () => {
  const { child, ended } = cli.start('predict model.json long.csv');
  child.stdout.on('data', () => {
    child.stdout.pause();
    setTimeout(() => child.stdout.resume(), 5);
  });
  const { code, stdout } = await ended;
  expect(code).toBe(0);
  expect(stdout.replace(/,[^,\n]*\n/g, '\n')).toBe(long);
  await cli.run('predict model.json long.csv --out long-out.csv');
  expect(cli.read('long-out.csv')).toBe(stdout);
});

test('a reader that leaves early is no error', async () => {
  const { child, ended } = cli.start('predict model.json long.csv');
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('a failure on the last row leaves the old file whole', async () => {
  cli.write('old.csv', 'kept');
  const { code, stderr } = await cli.run('predict model.json overflow.csv --out old.csv');
  expect(code).toBe(1);
  expect(stderr).toContain(`Row ${ROWS + 1}`);
  expect(cli.read('old.csv')).toBe('kept');
});

test('--json gives the score, and needs --out', async () => {
  const result = await cli.json('predict model.json plane.csv --out scored.csv');
  expect(result).toMatchObject({ rows: 30, scoredRows: 30, metrics: { rmse: expect.closeTo(0, 8) } });
  expect(await cli.run('predict model.json plane.csv --json')).toMatchObject({ code: 2, stdout: '' });
});

test('a code that was declared missing in training is missing in new data too', async () => {
  await cli.run('fit coded.csv --missing=-999 --model ridge --lambda 0 --out coded.json');
  const { stdout } = await cli.run('predict coded.json coded.csv');
  // The median, 3, lies on the line y = 2x.
  expect(Number(stdout.split('\n')[3].split(',').at(-1))).toBeCloseTo(6, 10);
});

import { expect, test } from 'vitest';
import { builtCli } from './built-cli';

/** y = 3x², but for rows 2 and 5. */
const cli = builtCli({
  'power.csv': 'x,y\n1,3\n0,7\n2,12\n4,48\n5,\n8,192\n',
  'new.csv': 'x,note\n10,a\n-1,b\n',
});

test('--log and --leave-out recover a power law, and the saved model predicts in its units', async () => {
  const options = 'power.csv --model ridge --lambda 0 --log x,y';
  const refused = await cli.run(`fit ${options}`);
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining('"x": it is 0 in row 2.')]);
  expect(await cli.json(`fit ${options} --leave-out 2 --out model.json`)).toMatchObject({
    rows: 4,
    rowsWithoutTarget: 1,
    rowsExcluded: 1,
    intercept: expect.closeTo(Math.log(3), 9),
    coefficients: [{ name: 'log(x)', value: expect.closeTo(2, 9) }],
  });
  const { stdout, stderr } = await cli.run('predict model.json new.csv');
  expect(Number(stdout.split('\n')[1].split(',')[2])).toBeCloseTo(300, 8);
  expect(stderr).toMatch(/no logarithm.*row 2/);
});

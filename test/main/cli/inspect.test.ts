import { expect, test } from 'vitest';
import { builtCli } from './built-cli';

const rows = Array.from({ length: 40 }, (_, n) => `${n % 2 ? 'yes' : 'no'},${n % 2},${Math.sin(n)},${n % 7}`);
const cli = builtCli({ 'claims.csv': ['fraud,refunded,amount,age', ...rows].join('\n') });

test('inspect gives the notices for the target that is named', async () => {
  expect((await cli.json('inspect claims.csv')).notices).toEqual([]);
  expect(await cli.json('inspect claims.csv --target fraud')).toMatchObject({
    target: 'fraud',
    notices: [{ kind: 'giveaway', columns: ['refunded'] }],
  });
  const { stdout } = await cli.run('inspect claims.csv --target fraud');
  expect(stdout).toContain('- "refunded" alone predicts "fraud" almost perfectly.');
});

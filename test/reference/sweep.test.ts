import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtCli } from '../main/cli/built-cli';
import { tableText } from './recorded';

const { cases } = JSON.parse(readFileSync(new URL('sweep.json', import.meta.url), 'utf8'));
const { json } = builtCli(Object.fromEntries(cases.map(({ table }) => [`${table}.csv`, tableText(table)])));

/** An SVM is within two rows of 200, and its AUC within a few swapped pairs. */
const TOLERANCES = { accuracy: 2.001 / 200, auc: 0.003, rmse: 1e-6, mae: 1e-6, r2: 1e-6 };

function expectNear(metrics, name, expected, where) {
  expect(metrics[name], `${name} of ${where}`).toBeTypeOf('number');
  expect(Math.abs(metrics[name] - expected), `${name} of ${where}`).toBeLessThanOrEqual(TOLERANCES[name]);
}

const title = ({ table, options, grid }) =>
  `${table} ${options} over ${Object.keys(grid).map((name) => `${grid[name].length} ${name}`)}`;

test.each(cases.map((one) => [title(one), one]))('%s equals a scikit-learn pipeline', async (_, one) => {
  const { table, options, grid, cells, nested, choices } = one;
  const axes = Object.entries(grid).map(([name, values]) => `--grid ${name}=${values}`);
  const result = await json(
    `sweep ${table}.csv --fold-column fold ${options} ${axes.join(' ')} ${nested ? '--nested' : ''}`,
  );

  expect(result.cells.map(({ status }) => status)).toEqual(Object.values(cells)[0].map(() => 'ok'));
  for (const [name, values] of Object.entries(cells)) {
    result.cells.forEach(({ metrics, params }, at) =>
      expectNear(metrics, name, values[at], JSON.stringify(params)),
    );
  }
  for (const [name, value] of Object.entries(nested ?? {}))
    expectNear(result.nested.metrics, name, value, 'nested');
  expect(result.nested?.choices.map(({ params }) => params)).toEqual(choices);
});

import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it } from 'vitest';

// The files here are made up, so there is no type information for them.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

it.each([
  ['src-core/kernels/a.ts', '../solvers/smo/solve'],
  ['src-core/solvers/smo/a.ts', '../../learners/fit'],
  ['src-core/runtime/a.ts', '../table/table'],
  ['src-core/table/a.ts', 'node:fs'],
  ['src-core/protocol/a.ts', 'path'],
  ['src-core/views/a.ts', 'electron'],
  ['src-renderer/a.ts', '../src-main/service/service'],
  ['src-main/desktop/a.ts', '../../src-renderer/api/host'],
  ['src-main/compute/a.ts', 'electron'],
])('%s may not import %s', async (file, source) => {
  expect(await brokenRules(file, `import '${source}';`)).toEqual(['no-restricted-imports']);
});

it.each([
  ['src-core/solvers/smo/a.ts', '../../kernels/parse'],
  ['src-main/desktop/a.ts', 'electron'],
  ['src-renderer/a.ts', '@core/protocol/calls'],
])('%s may import %s', async (file, source) => {
  expect(await brokenRules(file, `import '${source}';`)).toEqual([]);
});

it.each(['document', 'process', 'Buffer', 'fetch'])('the core may not use %s', async (name) => {
  expect(await brokenRules('src-core/table/a.ts', `export const a = ${name};`)).toEqual([
    'no-restricted-globals',
  ]);
});

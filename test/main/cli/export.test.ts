import { expect, test } from 'vitest';
import { blobsCsv } from '../../support/csv';
import { builtCli } from './built-cli';

const cli = builtCli({ 'blobs.csv': blobsCsv() });

test('export writes a script with the saved score, and the files that lie beside a LIBSVM model', async () => {
  await cli.run('fit blobs.csv --folds 3 --out m.range');
  const { code, stdout, stderr } = await cli.run('export m.range --format python --out model.py');
  expect({ code, stdout }).toEqual({ code: 0, stdout: 'Wrote "model.py".\n' });
  expect(stderr).toMatch(/contains \d+ training rows/);
  expect(cli.read('model.py')).toMatch(/# Score .*3-fold.* accuracy 1\b/);

  await cli.run('export m.range --format libsvm --out blobs.svm');
  expect(cli.read('blobs.svm')).toContain('svm_type c_svc');
  expect(cli.read('blobs.svm.range')).toMatch(/^x\n/);

  const saved = cli.read('m.range');
  expect(await cli.run('export m.range --format libsvm --out m')).toMatchObject({ code: 2 });
  expect(cli.read('m.range')).toBe(saved);
});

test('a format that cannot express the model says why, and writes nothing', async () => {
  await cli.run('fit blobs.csv --model ridge --out ridge.json');
  const { code, stderr } = await cli.run('export ridge.json --format libsvm --out ridge.svm');
  expect(code).toBe(1);
  expect(stderr).toMatch(/cannot be exported as LIBSVM\. \w/);
  expect(() => cli.read('ridge.svm')).toThrow('ENOENT');
});

test.each([
  ['--out a.py', '--format python|js|onnx|libsvm'],
  ['--format r --out a.r', 'There is no format "r"'],
  ['--format js', '--out model.mjs'],
])('export %s is wrong usage', async (options, message) => {
  expect(await cli.run(`export model.json ${options}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

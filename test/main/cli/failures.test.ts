import { expect, test } from 'vitest';
import { blobsCsv, planeCsv } from '../../support/csv';
import { builtCli } from './built-cli';

const { run, json, write, read } = builtCli({
  'blobs.csv': blobsCsv(),
  'plane.csv': planeCsv(),
  'empty.csv': '',
  'binary.csv': Uint8Array.from({ length: 4096 }, (_, at) => (at * at * 31) % 256),
  'one-class.csv': 'x,kind\n1,a\n2,a\n3,a\n',
});

/** One line, so no stack trace. */
async function expectFailure(line, code, message) {
  const result = await run(line);
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^Error: .*\n$/) });
  expect(result.stderr).toMatch(message);
  expect(result.stderr).not.toMatch(/unexpected(ly| fault)/);
}

test.each([
  ['fit empty.csv', /empty\.csv.* is empty/],
  ['inspect binary.csv', /binary\.csv.*(binary|not .*text)/],
  ['fit absent.csv', /"absent\.csv": the file does not exist/],
  ['absent.csv', /"absent\.csv": the file does not exist/],
  ['inspect bin', /it is a folder/],
  ['fit one-class.csv', /one class/],
  ['fit blobs.csv --target colour', /no column "colour"/],
  ['fit blobs.csv --ignore x,colour', /no column "colour"/],
  ['fit blobs.csv --out no/model.json', /its folder does not exist/],
  ['predict blobs.csv blobs.csv', /blobs\.csv.*model/],
])('mercer %s exits 1', (line, message) => expectFailure(line, 1, message));

test.each([
  ['fit blobs.csv --C -1', /C must be a number above 0/],
  ['fit blobs.csv --C=ten', /C must be a number, not "ten"/],
  ['fit blobs.csv --C --json', /--C needs a value/],
  ['fit blobs.csv --lamda 1', /Unknown option "--lamda"\. Did you mean --lambda\?/],
  ['fit blobs.csv --json=yes', /--json takes no value/],
  ['fit blobs.csv --model ridge --C 1', /ridge model has no option --C/],
  ['fit blobs.csv --model ridge --kernel linear', /ridge model has no option --kernel/],
  ['fit plane.csv --C 1', /has no option --C/],
  ['fit blobs.csv --model svm --task regression', /does not do regression/],
  ['fit blobs.csv --model forest', /"forest"/],
  ['fit blobs.csv --kernel gaussian(', /kernel/i],
  ['fit blobs.csv --scale log', /standard, minmax, none/],
  ['fit blobs.csv --folds 1', /--folds must be a whole number, 2 or more/],
  ['fit blobs.csv --threads 0', /--threads must be/],
  ['fit blobs.csv --out ./blobs.csv', /would overwrite the input/],
  ['fit', /DATA is missing/],
  ['fit blobs.csv plane.csv', /Unexpected argument "plane\.csv"/],
  ['fti blobs.csv', /no command or file named "fti"\. Did you mean fit\?/],
  ['--verbose', /Unknown option "--verbose"/],
  ['serve --port 70000', /--port must be/],
])('mercer %s exits 2', (line, message) => expectFailure(line, 2, message));

test('a cut-off model or a missing feature exits 1 and leaves --out alone', async () => {
  await json('fit blobs.csv --out model.json');
  write('cut.json', read('model.json').slice(0, 300));
  write('kept.csv', 'old');
  await expectFailure('predict cut.json blobs.csv --out kept.csv', 1, /cut\.json/);
  await expectFailure('predict model.json plane.csv --out kept.csv', 1, /"x"/);
  expect(read('kept.csv')).toBe('old');
});

test("a message quotes at most 80 characters of the user's text", async () => {
  const { stderr } = await run(`fit blobs.csv --${'z'.repeat(500)}`);
  expect(stderr).toMatch(/z{70}/);
  expect(stderr).not.toMatch(/z{81}/);
});

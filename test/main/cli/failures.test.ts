import { expect, test } from 'vitest';
import { blobsCsv, planeCsv } from '../../support/csv';
import { builtCli } from './built-cli';

const { run, json, write, read } = builtCli({
  'blobs.csv': blobsCsv(),
  'plane.csv': planeCsv(),
  'tall.csv': planeCsv(40_000),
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
  ['fit tall.csv --model krr', /40,000 rows needs .* GiB .* Use --centers \d+ /],
  ['fit empty.csv', /empty\.csv.* is empty/],
  ['inspect binary.csv', /binary\.csv.*(binary|not .*text)/],
  ['fit absent.csv', /"absent\.csv": the file does not exist/],
  ['absent.csv', /"absent\.csv": the file does not exist/],
  ['inspect bin', /it is a folder/],
  ['fit one-class.csv', /one class/],
  ['fit blobs.csv --target colour', /no column "colour"/],
  ['fit blobs.csv --ignore x,colour', /no column "colour"/],
  ['fit blobs.csv --out no/model.json', /its folder does not exist/],
  ['cv blobs.csv --group patient', /no column "patient"/],
  ['cv blobs.csv --test plane.csv', /plane\.csv has no column "kind"/],
  ['cv blobs.csv --test absent.csv', /"absent\.csv": the file does not exist/],
  ['sweep plane.csv --kernel poly(gamma=1e6) --grid degree=500,600', /Every cell failed\. .*overflow/],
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
  ['fit plane.csv --C 1 --lambda 1', /has no option --C/],
  ['fit blobs.csv --model svm --task regression', /does not do regression/],
  ['fit blobs.csv --model forest', /"forest"/],
  ['fit blobs.csv --kernel gaussian(', /kernel/i],
  ['fit blobs.csv --scale log', /standard, minmax, none/],
  ['fit blobs.csv --folds 1', /--folds must be a whole number, 2 or more/],
  ['fit blobs.csv --threads 0', /--threads must be/],
  ['fit blobs.csv --out ./blobs.csv', /would overwrite the input/],
  ['cv blobs.csv --folds 3 --holdout 0.2', /--folds and --holdout are two ways/],
  ['fit blobs.csv --fold-column x --test plane.csv', /--fold-column and --test are two ways/],
  ['cv blobs.csv --folds loo --repeats 2', /--repeats cannot be used with --folds loo/],
  ['cv blobs.csv --holdout 20', /between 0 and 1/],
  ['cv blobs.csv --target kind --group kind', /cannot both be the target and split/],
  ['cv blobs.csv --metric rmse', /RMSE|rmse/],
  ['cv blobs.csv --metric beauty', /"beauty"/],
  ['cv blobs.csv --metric log-loss', /needs --probabilities/],
  ['cv plane.csv --probabilities', /is for classification/],
  ['cv blobs.csv --probabilities --threshold 2', /between 0 and 1/],
  ['cv plane.csv --target b --model svm --threshold 0', /for two classes/],
  ['fit blobs.csv --test plane.csv --out plane.csv', /would overwrite the input/],
  ['sweep blobs.csv --grid C', /as in C=1,10,100/],
  ['sweep blobs.csv --grid C=0,1', /C must be a number above 0/],
  ['sweep blobs.csv --grid depth=1,2', /no parameter "depth"/],
  ['sweep blobs.csv --grid gamma=1,2 --grid sigma=1,2', /sweeps gamma twice/],
  ['sweep blobs.csv --grid C=1,2 --C 3', /--C fixes C/],
  ['sweep blobs.csv --grid C=1..9:200 --grid gamma=1..9:200', /40,000 cells/],
  ['sweep blobs.csv --kernel linear --C 1', /nothing to sweep/],
  ['compare blobs.csv --budget 0', /--budget must be/],
  ['compare blobs.csv --kernel gaussian( --kernel linear', /kernel/i],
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

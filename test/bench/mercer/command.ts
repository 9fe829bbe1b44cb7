/** The built `mercer` command, as a user runs it: a new process, and so a cold compiler. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../../e2e/support/paths';
import type { Bench, Run } from '../bench';
import { execute } from '../spawn';
import { readCsv } from '../tables';

/** Flags by name; `true` is one without a value, and a list repeats the flag. */
export type Options = Record<string, string | number | true | string[]>;

const flagsOf = (options: Options) =>
  Object.entries(options).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value === true ? [`--${name}`] : [`--${name}`, String(value)])),
  );

async function mercer(bench: Bench, operands: string[], options: Options) {
  const probe = join(bench.work, 'probe.json');
  const args = ['--require', join(__dirname, 'probe.cjs'), CLI, ...operands, ...flagsOf(options), '--json'];
  const { stdout, wallSeconds } = await execute(process.execPath, args, { MERCER_PROBE: probe });
  const { jobSeconds, peakBytes } = JSON.parse(readFileSync(probe, 'utf8'));
  function secondsOf(job: string): number {
    if (job in jobSeconds) return jobSeconds[job];
    throw new Error(`mercer ${operands[0]} ran no job named ${job}`);
  }
  return { output: JSON.parse(stdout), secondsOf, cost: { wallSeconds, peakBytes } };
}

/** Times preprocessing and solving. The answer is an SVM's objective. */
export async function fit(bench: Bench, file: string, options: Options): Promise<Run<number[]>> {
  const { output, cost } = await mercer(bench, ['fit', file], options);
  if (!output.converged) throw new Error(`The fit to ${file} did not converge`);
  return { ...cost, seconds: output.seconds, answer: () => [output.objective] };
}

/** The time includes reading the rows and writing them out again, which the command streams with the arithmetic. */
export async function predict(
  bench: Bench,
  model: string,
  file: string,
  threads: number,
): Promise<Run<string[]>> {
  const out = join(bench.work, 'predictions.csv');
  const { secondsOf, cost } = await mercer(bench, ['predict', model, file], { out, threads });
  function answer() {
    const [header, ...rows] = readCsv(out);
    const column = header.indexOf('prediction');
    return rows.map((row) => row[column]);
  }
  return { ...cost, seconds: secondsOf('predictFile'), answer };
}

/** A fit whose answer is what its saved model predicts for `test`. */
export async function fitAndPredict(bench: Bench, file: string, test: string, options: Options) {
  const out = join(bench.work, 'model.json');
  const run = await fit(bench, file, { ...options, out });
  return { ...run, answer: async () => (await predict(bench, out, test, bench.threads)).answer() };
}

/** The same, for a model that predicts numbers. */
export async function fitAndRegress(...args: Parameters<typeof fitAndPredict>): Promise<Run<number[]>> {
  const run = await fitAndPredict(...args);
  return { ...run, answer: async () => (await run.answer()).map(Number) };
}

/** Over the file's own folds. The answer is each cell's metric, with the grid's last axis changing fastest. */
export async function sweep(
  bench: Bench,
  file: string,
  axes: Record<string, number[]>,
  options: Options,
): Promise<Run<number[]>> {
  const grid = Object.entries(axes).map(([name, values]) => `${name}=${values}`);
  const order = { ...options, grid, 'fold-column': 'fold' };
  const { output, secondsOf, cost } = await mercer(bench, ['sweep', file], order);
  const place = ({ params }) =>
    Object.entries(axes).reduce((at, [name, values]) => at * values.length + values.indexOf(params[name]), 0);
  const answer = () =>
    output.cells.sort((a, b) => place(a) - place(b)).map((cell) => cell.metrics[output.metric] ?? NaN);
  return { ...cost, seconds: secondsOf('planSweep') + secondsOf('scoreCells'), answer };
}

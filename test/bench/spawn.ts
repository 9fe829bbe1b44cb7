/** Starts the programs that are timed. */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Bench, Run } from './bench';

export async function execute(command: string, args: string[], env = {}) {
  const started = performance.now();
  const options = { env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
  const { stdout } = await promisify(execFile)(command, args, options);
  return { stdout, wallSeconds: (performance.now() - started) / 1000 };
}

/** Runs a script that takes its order as JSON, and whose last line is `{ seconds, peakBytes, answer }`. */
export async function runScript(
  command: string,
  script: string,
  order: object,
  env = {},
): Promise<Run<never>> {
  const { stdout, wallSeconds } = await execute(command, [script, JSON.stringify(order)], env);
  const { seconds, peakBytes, answer } = JSON.parse(stdout.trimEnd().split('\n').at(-1));
  return { seconds, wallSeconds, peakBytes, answer: () => answer };
}

/** A peer: `entry` is "file.function" in peers/, and the order becomes its keyword arguments. */
export const python =
  ({ peers, threads }: Bench, entry: string, order: object) =>
  () =>
    runScript(
      join(peers, 'python'),
      join(__dirname, 'peers/peer.py'),
      { entry, order },
      { OMP_NUM_THREADS: threads, OPENBLAS_NUM_THREADS: threads, PYTHONDONTWRITEBYTECODE: 1 },
    );

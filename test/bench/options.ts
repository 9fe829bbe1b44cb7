/** The benchmark's command line. */
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Job } from './bench';

export const usage = (jobs: Job[]) => `Usage: npm run bench -- --data DIR (--peers DIR | --no-peers) [options]

  --data DIR      Holds adult, letter, spam, power_plant, abalone and shuttle as .csv, with the target last
  --peers DIR     Holds python (with scikit-learn, scikit-learn-intelex and pandas) and LIBSVM's svm-train
  --no-peers      Run Mercer alone
  --only JOB,...  ${jobs.map(({ name }) => name).join(', ')}
  --repeats N     Runs to take the median of (default: 3, or 1 with --quick)
  --once-over S   Do not repeat a run that takes more seconds than this (default: 20)
  --threads N     Threads and cores for every program (default: 2)
  --json FILE     Also write every measurement to this file
  --quick         Shrink the data, to try the jobs`;

const [text, flag] = [{ type: 'string' }, { type: 'boolean', default: false }] as const;
const OPTIONS = {
  data: text,
  peers: text,
  'no-peers': flag,
  only: text,
  repeats: text,
  'once-over': text,
  threads: text,
  json: text,
  quick: flag,
};

export function readOptions(args: string[], jobs: Job[]) {
  const { values } = parseArgs({ args, options: OPTIONS });
  // npm runs a script in the project's folder, and says where it was called from.
  const located = (path: string) => resolve(process.env.INIT_CWD ?? '', path);
  function count(name: string, usual: number): number {
    const value = Number(values[name] ?? usual);
    if (Number.isInteger(value) && value > 0) return value;
    throw new Error(`--${name} must be a whole number, 1 or more, not "${values[name]}".`);
  }
  function folder(name: string, holding = ''): string {
    if (values[name] === undefined) throw new Error(`--${name} is needed.`);
    const path = located(values[name]);
    if (existsSync(join(path, holding))) return path;
    throw new Error(`--${name}: ${join(path, holding)} does not exist.`);
  }

  const only = values.only?.split(',');
  const unknown = only?.find((name) => !jobs.some((job) => job.name === name));
  if (unknown !== undefined) throw new Error(`There is no job named "${unknown}".`);
  const json = values.json && located(values.json);
  if (json && !existsSync(dirname(json))) throw new Error(`--json: ${dirname(json)} does not exist.`);
  return {
    chosen: jobs.filter(({ name }) => only?.includes(name) ?? true),
    json,
    settings: {
      data: folder('data'),
      peers: values['no-peers'] ? null : folder('peers', 'python'),
      threads: count('threads', 2),
      repeats: count('repeats', values.quick ? 1 : 3),
      onceOver: count('once-over', 20),
      quick: values.quick,
    },
  };
}

/** Each language runs all of its scripts in one process. */
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import type { Answers } from './answers';
import type { Exported } from './exported';

const PYTHON_DRIVER = `
import json, runpy, sys
import numpy as np

def answer(task):
    try:
        script = runpy.run_path(task["path"])
        script["check"]()
        return {key: np.asarray(script[call](task["rows"])).tolist() for key, call in task["calls"]}
    except Exception as error:
        return {"error": repr(error)}

json.dump([answer(task) for task in json.load(sys.stdin.buffer)], sys.stdout)
`;

const NODE_DRIVER = `
import { json } from 'node:stream/consumers';

async function answer({ url, rows, calls }) {
  const script = await import(url);
  script.check();
  return Object.fromEntries(calls.map(([key, call]) => [key, script[call](rows)]));
}

const answers = (await json(process.stdin)).map((task) => answer(task).catch((error) => ({ error: String(error) })));
console.log(JSON.stringify(await Promise.all(answers)));
`;

function runAll(command: string, options: string[], examples: Exported[]) {
  const tasks = examples.map(({ path, rows, expected }) => ({
    path,
    url: pathToFileURL(path),
    rows,
    calls: Object.keys(expected)
      .filter((key) => expected[key])
      .map((key) => [key, key === 'predictions' ? 'predict' : key]),
  }));
  const input = JSON.stringify(tasks);
  const answers = JSON.parse(
    execFileSync(command, options, { input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 }),
  );
  return (example: Exported): Answers => {
    const { error, ...found } = answers[examples.indexOf(example)];
    if (error) throw new Error(error);
    return found;
  };
}

export const runPython = (python: string, examples: Exported[]) =>
  runAll(python, ['-c', PYTHON_DRIVER], examples);

export const runNode = (examples: Exported[]) =>
  runAll(process.execPath, ['--input-type=module', '-e', NODE_DRIVER], examples);

/** The outside programs that exported models are tested in. Each is a command, or null where it is not installed. */
import { spawnSync } from 'node:child_process';

/** A missing program fails under CI, where no test may be skipped, and is announced elsewhere. */
function found(command: string | undefined, what: string, debianPackage: string): string | null {
  if (command) return command;
  const message = `${what} was not found (on Debian: apt-get install ${debianPackage}).`;
  if (process.env.CI === 'true') throw new Error(message);
  process.stderr.write(`\nSKIPPING TESTS: ${message}\n`);
  return null;
}

function pythonWith(module: string): string | undefined {
  return [process.env.MERCER_PYTHON, 'python3', '/usr/bin/python3'].find(
    (command) => command && spawnSync(command, ['-c', `import ${module}`]).status === 0,
  );
}

function libsvmTool(name: string): string | null {
  return found(spawnSync(name).error ? undefined : name, name, 'libsvm-tools');
}

export const findPython = () => found(pythonWith('numpy'), 'A Python with NumPy', 'python3-numpy');
export const findPythonWithPandas = () =>
  found(pythonWith('pandas'), 'A Python with pandas', 'python3-pandas');
export const findSvmPredict = () => libsvmTool('svm-predict');
export const findSvmScale = () => libsvmTool('svm-scale');

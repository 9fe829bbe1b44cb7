/** The computer and the programs that a run used. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { range } from 'd3-array';
import type { Bench } from './bench';
import { python } from './spawn';

/** On Linux, keeps this process, and so all that it starts, to as many cores as there are threads. */
export function pinToCores(threads: number): void {
  if (process.platform !== 'linux' || threads >= availableParallelism()) return;
  const [, allowed] = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  const cores = allowed.split(',').flatMap((span) => {
    const [first, last = first] = span.split('-').map(Number);
    return range(first, last + 1);
  });
  execFileSync('taskset', [
    '--all-tasks',
    '--cpu-list',
    '--pid',
    cores.slice(0, threads).join(),
    `${process.pid}`,
  ]);
}

export async function describeMachine(bench: Bench): Promise<string> {
  const hardware = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  const programs = [`${type()} ${arch()}`, `Node ${process.versions.node}`];
  if (bench.peers) {
    const versions = await python(bench, 'versions.describe', {})();
    const { version } = createRequire(import.meta.url)('libsvm-js/package.json');
    programs.push(...(versions.answer() as string[]), `libsvm-js ${version}`);
  }
  return `${hardware}; ${programs.join(', ')}. Threads: ${bench.threads}.`;
}

import { dataError } from './errors';
import type { Job } from './job';

export function formatBytes(bytes: number): string {
  const [size, unit] = bytes < 2 ** 30 ? [bytes / 2 ** 20, 'MiB'] : [bytes / 2 ** 30, 'GiB'];
  return `${size < 100 ? size.toPrecision(3) : Math.round(size).toLocaleString('en-US')} ${unit}`;
}

/** Refuses, before any work is done, what would not fit. */
export function requireMemory(
  job: Pick<Job, 'memoryBudget'>,
  bytes: number,
  what: string,
  advice: string,
): void {
  if (bytes <= job.memoryBudget) return;
  throw dataError(
    `${what} needs ${formatBytes(bytes)} of memory, and the limit is ${formatBytes(job.memoryBudget)}. ${advice}`,
  );
}

import { dataError } from './errors';
import type { Job } from './job';

const gibibytes = (bytes: number) => `${(bytes / 2 ** 30).toPrecision(3)} GiB`;

/** Refuses, before any work is done, what would not fit. */
export function requireMemory(
  job: Pick<Job, 'memoryBudget'>,
  bytes: number,
  what: string,
  advice: string,
): void {
  if (bytes <= job.memoryBudget) return;
  throw dataError(
    `${what} needs ${gibibytes(bytes)} of memory, and the limit is ${gibibytes(job.memoryBudget)}. ${advice}`,
  );
}

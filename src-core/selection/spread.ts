import { jobPart, type Job, type Task } from '../runtime/job';

/** Up to here a fit is too short to share out well, so each thread takes whole fits instead. */
const MOST_ROWS_FOR_ONE_THREAD = 3000;

/** Runs `count` tasks that each fit about this many rows: a thread each if small, else in turn on all threads. */
export function spreadFits<Input, Output>(
  job: Job,
  task: Task<Input, Output>,
  input: Input,
  { count, rows, label }: { count: number; rows: number; label: string },
): Output[] {
  if (rows <= MOST_ROWS_FOR_ONE_THREAD && count > 1) {
    let done = 0;
    return job.parallel(task, input, count, () => job.progress(++done / count, label));
  }
  return Array.from({ length: count }, (_, index) =>
    job.heap.scope(() => task.run(jobPart(job, index / count, (index + 1) / count, label), input, index)),
  );
}

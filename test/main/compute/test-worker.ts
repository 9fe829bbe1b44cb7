/** Jobs that exercise the pool, bundled and run on real threads. */
import { threadId } from 'node:worker_threads';
import { dataError } from '@core/runtime/errors';
import { checkCancelled, defineTask } from '@core/runtime/job';
import { joinTeam } from '../../../src-main/compute/join-team';

const counters = (length) => new Int32Array(new SharedArrayBuffer(4 * length));
const sleep = (ms) => Atomics.wait(counters(1), 0, 0, ms);

/** Returns only when two threads are here at once. */
function meet(arrived) {
  Atomics.add(arrived, 0, 1);
  while (Atomics.load(arrived, 0) < 2) sleep(1);
}

const acts = {
  describe: (job) => ({ threadId, threads: job.threads, memoryBudget: job.memoryBudget }),
  helperThrows(_job, { leader }) {
    if (threadId !== leader) throw dataError('The helper met bad data.');
  },
  helperDies(_job, { leader }) {
    if (threadId !== leader) process.exit(7);
  },
  leaderThrows(_job, { leader, finished }) {
    if (threadId === leader) throw new Error('leader');
    sleep(100);
    Atomics.store(finished, 0, 1);
  },
  fill: (_job, { view }, index) => void (view[index] += index + 1),
  allocate: (job, _input, index) => job.heap.float64(2 ** 22).fill(index + 1)[2 ** 22 - 1],
};

const pair = defineTask('test.pair', (job, input, index) => {
  meet(input.arrived);
  return acts[input.act](job, input, index);
});

/** Does the act once on the leader and once on a helper. */
const onBoth = (job, act, input = {}) =>
  job.parallel(pair, { ...input, act, leader: threadId, arrived: counters(1) }, 2);

const square = defineTask('test.square', (_job, offset, index) => (offset + index) ** 2);
const tally = defineTask(
  'test.tally',
  (_job, { cells, round }, index) => void Atomics.add(cells, index, round),
);
const failFrom = defineTask('test.failFrom', (_job, from, index) => {
  sleep(index === from ? 20 : 1);
  if (index >= from) throw dataError(`Index ${index} failed.`);
});
const nested = defineTask('test.nested', (job) => ({
  threads: job.threads,
  squares: job.parallel(square, 0, 3),
}));

const jobs = {
  threadId: () => threadId,
  budget: (job) => job.memoryBudget,
  grow(job) {
    job.heap.float64(2 ** 28);
    return threadId;
  },
  onBoth: (job, act) => ({ results: onBoth(job, act), memoryBudget: job.memoryBudget }),
  squares(job, count) {
    const seen = [];
    const outputs = job.parallel(square, 1, count, (output, index) => (seen[index] = output));
    return { outputs, seen };
  },
  manyForks(job, rounds) {
    const cells = counters(5);
    for (let round = 1; round <= rounds; round++) {
      job.parallel(tally, { cells, round }, cells.length);
      if (cells.some((cell) => cell !== (round * (round + 1)) / 2)) return `wrong after round ${round}`;
    }
    return 'right';
  },
  nested: (job, count) => job.parallel(nested, null, count),
  failFrom: (job, from) => job.parallel(failFrom, from, 50),
  finishedBeforeThrow(job) {
    const finished = counters(1);
    try {
      onBoth(job, 'leaderThrows', { finished });
    } catch {
      return Atomics.load(finished, 0) === 1;
    }
  },
  highView(job) {
    onBoth(job, 'describe');
    for (let block = 0; block < 3; block++) job.heap.float64(2 ** 27);
    const view = job.heap.copyFloat64([10, 20]);
    onBoth(job, 'fill', { view });
    return { offset: view.byteOffset, values: [...view] };
  },
  untilCancelled(job, _input, send) {
    send(threadId);
    for (;;) {
      checkCancelled(job);
      job.progress(0.5, 'Waiting');
      sleep(1);
    }
  },
  deaf(_job, beats, send) {
    send(threadId);
    for (;;) Atomics.add(beats, 0, 1);
  },
  die: () => process.exit(3),
  unclonable: () => () => {},
};

export type TestJobs = typeof jobs;
joinTeam(jobs);

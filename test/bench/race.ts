/** Runs Mercer and its peers in turn, and compares their answers. */
import { median } from 'd3-array';
import type { Agreement, Bench, Race, Run, Target, Timing } from './bench';

export interface Contest<Answer> {
  title: string;
  operations?: number;
  mercer(threads: number): Promise<Run<Answer>>;
  peers: Record<string, () => Promise<Run<Answer>>>;
  compare(mine: Answer, theirs: Answer): Agreement;
  must?: Target[];
  goal?: Target[];
  /** For a long job whose gain from threads a smaller one shows. */
  skipOneThread?: boolean;
}

const timingOf = (runs: Run<unknown>[]): Timing => ({
  seconds: median(runs, (run) => run.seconds),
  wallSeconds: median(runs, (run) => run.wallSeconds),
  peakBytes: Math.max(...runs.map((run) => run.peakBytes)),
  samples: runs.map((run) => run.seconds),
});

export async function race<Answer>(bench: Bench, contest: Contest<Answer>): Promise<Race> {
  const { title, operations, must = [], goal = [] } = contest;
  const entrant = (name: string, start: () => Promise<Run<Answer>>) => ({
    name,
    start,
    runs: [] as Run<Answer>[],
  });
  const mercer = entrant('Mercer', () => contest.mercer(bench.threads));
  const hasOneThread = bench.threads > 1 && !contest.skipOneThread;
  const oneThread = hasOneThread ? [entrant('Mercer on one thread', () => contest.mercer(1))] : [];
  const peers = Object.entries(bench.peers ? contest.peers : {}).map((peer) => entrant(...peer));

  // Taking turns spreads a slow spell of the machine over all. Mercer goes last, so that its files are those checked.
  for (let round = 0; round < bench.repeats; round++) {
    for (const { name, start, runs } of [...peers, ...oneThread, mercer]) {
      if (runs[0]?.seconds > bench.onceOver) continue;
      runs.push(await start());
      console.error(`${title}: ${name}, ${runs.at(-1).seconds.toFixed(2)} s`);
    }
  }

  const mine = await mercer.runs.at(-1).answer();
  const judged = [];
  for (const { name, runs } of peers) {
    judged.push({ name, ...timingOf(runs), ...contest.compare(mine, await runs.at(-1).answer()) });
  }
  return {
    kind: 'race',
    title,
    operations,
    mercer: timingOf(mercer.runs),
    oneThread: hasOneThread ? timingOf(oneThread[0].runs) : undefined,
    peers: judged,
    must,
    goal,
  };
}

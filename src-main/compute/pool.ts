/** Hands jobs to teams of threads. There are a few teams, so that a quick job never waits behind a long one. */
import { cancelledError, fromFailure, toFailure } from '@core/runtime/errors';
import { compileForThisRuntime, memoryBudget } from './machine';
import type { JobMap } from './messages';
import { Team, type Assignment, type TeamPlan } from './team';

const MAX_TEAMS = 3;
/** A team whose memory has grown past this is replaced once it is idle, to give the memory back. */
const LARGE_HEAP_BYTES = 2 ** 28;
const SPARE_TEAM_IDLE_MS = 60_000;
const LARGE_TEAM_IDLE_MS = 5_000;

export interface PoolOptions {
  /** A bundle that calls `joinTeam` with the pool's jobs. */
  workerFile: string;
  /** For each job. */
  threads: number;
}

/** What a job passes to its third argument. */
type PartialOf<Work> = Work extends (job: never, input: never, send: (partial: infer Sent) => void) => unknown
  ? Sent
  : never;

export interface RunOptions<Sent = unknown> extends Pick<Assignment, 'onProgress'> {
  onPartial?: (partial: Sent) => void;
  /** Aborting rejects the job at once. */
  signal?: AbortSignal;
}

export class Pool<Jobs extends JobMap> {
  private readonly plan: TeamPlan;
  /** Oldest first, which is the order in which they are given work. */
  private readonly teams = new Set<Team>();
  private readonly retirements = new Map<Team, NodeJS.Timeout>();
  private readonly queue: Assignment[] = [];
  private closed = false;

  constructor(options: PoolOptions) {
    this.plan = { ...options, module: compileForThisRuntime(), memoryBudget: memoryBudget() };
    this.addTeam();
  }

  run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[1],
    { signal, onProgress, onPartial }: RunOptions<PartialOf<Jobs[Name]>> = {},
  ): Promise<ReturnType<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.closed || signal?.aborted) throw cancelledError();
      const cancel = () => this.cancel(assignment);
      const assignment: Assignment = {
        order: { name, input },
        onProgress,
        onPartial: onPartial as Assignment['onPartial'],
        settle(outcome) {
          signal?.removeEventListener('abort', cancel);
          if ('failure' in outcome) reject(fromFailure(outcome.failure));
          else resolve(outcome.output as ReturnType<Jobs[Name]>);
        },
      };
      signal?.addEventListener('abort', cancel);
      this.queue.push(assignment);
      this.dispatch();
    });
  }

  /** Helpers start at a team's first fork; this starts them sooner, when heavy work is on its way. */
  expectHeavyWork(): void {
    const [first] = this.teams;
    first?.startHelpers();
  }

  /** Cancels every job and ends every thread. */
  async close(): Promise<void> {
    this.closed = true;
    const teams = [...this.teams];
    const running = teams.flatMap(({ assignment }) => assignment ?? []);
    for (const assignment of [...this.queue, ...running]) this.cancel(assignment);
    await Promise.all(teams.map((team) => team.end()));
  }

  private cancel(assignment: Assignment): void {
    const place = this.queue.indexOf(assignment);
    if (place >= 0) this.queue.splice(place, 1);
    for (const team of this.teams) if (team.assignment === assignment) team.cancel();
    assignment.settle({ failure: toFailure(cancelledError()) });
  }

  private dispatch(): void {
    while (this.queue.length > 0) {
      const teams = [...this.teams];
      const idle = teams.find(({ state }) => state === 'idle');
      // A cancelled job usually stops sooner than a new team could start.
      const soonFree = teams.filter(({ state }) => state === 'stopping').length;
      if (!idle && (teams.length === MAX_TEAMS || this.queue.length <= soonFree)) return;
      const [assignment] = this.queue.splice(0, 1);
      try {
        (idle ?? this.addTeam()).start(assignment);
      } catch (error) {
        assignment.settle({ failure: toFailure(error) });
      }
    }
  }

  private addTeam(): Team {
    const team = new Team(this.plan, () => this.release(team));
    this.teams.add(team);
    return team;
  }

  /** A team that died is replaced on demand, so one that cannot start is not started again and again. */
  private release(team: Team): void {
    clearTimeout(this.retirements.get(team));
    if (team.state === 'ended') {
      this.teams.delete(team);
      this.retirements.delete(team);
    } else {
      const wait = team.heapBytes > LARGE_HEAP_BYTES ? LARGE_TEAM_IDLE_MS : SPARE_TEAM_IDLE_MS;
      this.retirements.set(team, setTimeout(() => this.retire(team), wait).unref());
    }
    this.dispatch();
  }

  private retire(team: Team): void {
    if (team.state !== 'idle') return;
    const isLast = this.teams.size === 1;
    if (isLast && team.heapBytes <= LARGE_HEAP_BYTES) return;
    void team.end();
    if (isLast) this.addTeam();
  }
}

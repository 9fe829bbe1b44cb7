/** What a job is given, and what it hands back. */

export interface Bench {
  /** The folder of public data sets. */
  data: string;
  /** The folder that holds `python` and `svm-train`; null to run Mercer alone. */
  peers: string | null;
  /** Scratch space, shared by the jobs of one run. */
  work: string;
  threads: number;
  repeats: number;
  /** A run that takes more seconds than this is not repeated. */
  onceOver: number;
  /** A tenth of the rows or fewer: it tries the harness, and its times mean nothing. */
  quick: boolean;
}

export interface Job {
  name: string;
  run(bench: Bench): Promise<Finding[]>;
}

/** One run of one program, in a process of its own. */
export interface Run<Answer> {
  /** The work itself, without starting up or reading the training file. */
  seconds: number;
  wallSeconds: number;
  peakBytes: number;
  /** Asked for once, after the timed runs. */
  answer(): Answer | Promise<Answer>;
}

/** The median times and the largest peak. */
export interface Timing extends Omit<Run<never>, 'answer'> {
  samples: number[];
}

export interface Agreement {
  agrees: boolean;
  detail: string;
}

/** Mercer is to be `times` as fast as the peer of that name, or as the fastest if none is named. */
export interface Target {
  times: number;
  peer?: string;
}

export interface Race {
  kind: 'race';
  title: string;
  /** Floating-point operations in a run, for a job that is reported as a rate. */
  operations?: number;
  mercer: Timing;
  oneThread?: Timing;
  peers: (Timing & Agreement & { name: string })[];
  must: Target[];
  goal: Target[];
}

/** A figure that is to stay under a bound. */
export interface Limit {
  kind: 'limit';
  title: string;
  value: number;
  unit: string;
  must?: number;
  goal?: number;
}

export type Finding = Race | Limit;

export const MIB = 2 ** 20;

import type { Gram } from '../gram/gram';
import type { Kernel } from '../kernels/bind';
import type { Parameter } from '../kernels/parameter';
import type { Encoded } from '../preprocess/encoder';
import type { Job } from '../runtime/job';
import type { Cost, Shape } from './cost';
import type { Dataset } from './dataset';
import type { FitReport, Machine, Output } from './model';
import type { TaskKind } from './problem';
import type { Settings } from './settings';

export interface LearnerParameter extends Parameter {
  /** `targets` are the training rows' own, where they are known. */
  default: (rows: number, targets?: Float64Array) => number;
}

/** The training rows as a learner sees them. */
export interface Training {
  encoded: Encoded;
  /** Numbers, or class indices. Some classes may have no row here. */
  targets: Float64Array;
  /** Empty for regression. */
  classes: string[];
  /** For each row; all 1 if absent. */
  weights?: Float64Array;
  intercept: boolean;
  /** How many rows stand in for the kernel; Infinity for the exact fit. */
  centers: number;
  seed: number;
}

export const SUPPORT = { none: 0, free: 1, bounded: 2 } as const;

export interface Solution {
  /** Their indices are training rows for a kernel learner, and features otherwise. */
  outputs: Output[];
  decision: Machine['decision'];
  link?: Machine['link'];
  report: FitReport;
  /** For each training row, a value of SUPPORT. */
  support?: Uint8Array;
  /** Each training row's output or class, if solving gave it for free; NaN for a row where it did not. */
  fitted?: Float64Array;
  /** A Gaussian process's noise variance, which gives it a posterior. */
  noise?: number;
}

/** Several settings of the learner's parameters on the same rows, so that it can share work between them. */
export type Path = Record<string, number>[];

/** The numbers as the user gave them, before any default is filled in. */
export interface Given {
  kernel: Kernel;
  parameters: Path[number];
  /** Whether they are only where a search starts. */
  refine: boolean;
}

/** With every number filled in. */
export type Adapted = Omit<Given, 'refine'> & Pick<FitReport, 'converged' | 'warnings'>;

interface Description {
  name: string;
  label: string;
  help: string;
  tasks: TaskKind[];
  parameters: LearnerParameter[];
  options: ('intercept' | 'classWeight' | 'probabilities' | 'centers')[];
  /** Fits the unset numbers of the kernel and the learner, in place of their defaults, before `solve`. */
  adapt?: (job: Job, training: Training, given: Given) => Adapted;
  /** Whether its outputs are log-odds, so that it has probabilities without being asked. */
  givesProbabilities?: boolean;
  /** Refuses targets that it cannot fit, naming the row. */
  checkData?: (dataset: Dataset) => void;
  /** What a fit takes, where that is not the usual for its kind. */
  cost?: (shape: Shape, settings: Settings) => Cost;
}

/** Each output's score on each training row, from the fit that leaves that row out. */
export interface LeftOutScores {
  scores: Float64Array[];
  decision: Machine['decision'];
}

interface Methods<Extra extends unknown[]> {
  solve: (job: Job, training: Training, path: Path, ...extra: Extra) => Solution[];
  /** A closed form for unweighted rows. A step is null where it would not be reliable. */
  leaveOneOut?: (job: Job, training: Training, path: Path, ...extra: Extra) => (LeftOutScores | null)[];
}

export type Learner = Description &
  (({ usesKernel: true } & Methods<[gram: Gram]>) | ({ usesKernel: false } & Methods<[]>));

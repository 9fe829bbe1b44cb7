/** What a project holds besides its data: the user's choices, and the results that took time to find. */
import * as v from 'valibot';
import { ProblemSchema } from '../learners/problem';
import { SettingsSchema } from '../learners/settings';
import { MetricsSchema } from '../selection/evaluation';
import { PlanSchema, type Plan } from '../selection/plan';
import { ReadChoicesSchema } from '../table/choices';
import {
  AxisSchema,
  CandidateSchema,
  CellSchema,
  MOST_CELLS,
  NestedSchema,
  PointSchema,
} from '../tuning/results';

const points = v.pipe(v.array(PointSchema), v.maxLength(MOST_CELLS));
const seconds = v.nullable(v.pipe(v.number(), v.gtValue(0)));
/** What a result is of. */
const subject = { problem: ProblemSchema, settings: SettingsSchema, plan: PlanSchema };

/** A model on the Compare screen. */
const PanelSchema = v.object({
  /** Tells panels apart in the ranking: A, B, … */
  letter: v.string(),
  settings: SettingsSchema,
  /** Whether it was kept from another screen. */
  kept: v.boolean(),
});
export type PanelDefinition = v.InferOutput<typeof PanelSchema>;

/** Which points a sweep tries. */
const DesignSchema = v.object({
  /** One for every tunable parameter, with its values ascending. */
  axes: v.array(v.object({ ...AxisSchema.entries, swept: v.boolean() })),
  random: v.boolean(),
  draws: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Random points from before a widening or a refinement, which draws afresh. */
  carried: points,
});
export type Design = v.InferOutput<typeof DesignSchema>;

/** The designs for one kind of model on one problem. */
const SetupSchema = v.object({
  problem: ProblemSchema,
  settings: SettingsSchema,
  proposed: DesignSchema,
  design: DesignSchema,
  /** The designs that refinements started from, oldest first. */
  earlier: v.array(DesignSchema),
});
export type Setup = v.InferOutput<typeof SetupSchema>;

/** Everything found by sweeping the parameters named in `axes`, which `settings` leaves unset. */
const SweepSchema = v.object({
  ...subject,
  axes: v.array(v.string()),
  /** The grid that was last run. If it was stopped, some have no cell. */
  points,
  /** Of that grid and all earlier ones. */
  cells: v.array(CellSchema),
  /** Null until a run has reached its end. */
  summary: v.nullable(
    v.object({ method: v.string(), baseline: MetricsSchema, warnings: v.array(v.string()) }),
  ),
  /** Oldest first. */
  nested: v.array(v.object({ points, metric: v.string(), result: NestedSchema })),
});
export type Sweep = v.InferOutput<typeof SweepSchema>;

/** What "Find the best model" was asked, and what it found. */
const SearchSchema = v.object({
  ...subject,
  metric: v.string(),
  seconds,
  /** False if it was stopped, and so has only a part of its ranking. */
  finished: v.boolean(),
  found: v.object({
    /** Best first. */
    candidates: v.array(CandidateSchema),
    baseline: MetricsSchema,
    method: v.optional(v.string()),
    nested: v.nullish(NestedSchema),
    warnings: v.optional(v.array(v.string())),
  }),
});
export type SearchResult = v.InferOutput<typeof SearchSchema>;

export const WorkSchema = v.object({
  /** How the data file is read, where that is not as guessed. */
  readChoices: v.optional(ReadChoicesSchema),
  ...subject,
  /** A name in the metric catalog. */
  metric: v.string(),
  /** Each task has its own; those of `problem.task` are shown. */
  panels: v.object({
    classification: v.array(PanelSchema),
    regression: v.array(PanelSchema),
    'one-class': v.optional(v.array(PanelSchema)),
  }),
  setups: v.array(SetupSchema),
  /** Whether a sweep is followed by nested validation. */
  wantsNested: v.boolean(),
  /** The time budget of the next search; null is no limit. */
  searchSeconds: seconds,
  /** Oldest first. They may be of other problems and plans than the present ones. */
  sweeps: v.array(SweepSchema),
  search: v.nullable(SearchSchema),
  /** Who made the data, if it is a sample. */
  credit: v.nullable(v.string()),
});
export type Work = v.InferOutput<typeof WorkSchema>;

type Rename = (dataset: string) => string;

export const withTestFile = <Part extends { plan: Plan }>(part: Part, rename: Rename): Part =>
  part.plan.method === 'test'
    ? { ...part, plan: { ...part.plan, dataset: rename(part.plan.dataset) } }
    : part;

/** The same work, with every test-file plan naming its data set as `rename` says. */
export const withTestFiles = <Whole extends Pick<Work, 'plan' | 'sweeps' | 'search'>>(
  work: Whole,
  rename: Rename,
): Whole => ({
  ...withTestFile(work, rename),
  sweeps: work.sweeps.map((sweep) => withTestFile(sweep, rename)),
  search: work.search && withTestFile(work.search, rename),
});

/** The data sets that its plans test on. */
export function testFilesOf(work: Work): string[] {
  const plans = [work, ...work.sweeps, work.search].map((part) => part?.plan);
  return [...new Set(plans.flatMap((plan) => (plan?.method === 'test' ? [plan.dataset] : [])))];
}

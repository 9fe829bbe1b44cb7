/** The arguments of `mercer` that ask for what a screen shows; null where no options can say it. */
import { namedColumns } from '@core/kernels/objects/aim';
import { formatNumber } from '@core/kernels/parameter';
import { parseKernel } from '@core/kernels/parse';
import { findLearner } from '@core/learners/catalog';
import { hasTarget, proposeProblem, splitColumns, usedLogs, type Problem } from '@core/learners/problem';
import type { Settings } from '@core/learners/settings';
import { defaultMetric, findMetric } from '@core/selection/metrics';
import type { Plan } from '@core/selection/plan';
import { choiceFlags } from '@core/table/choices';
import type { TableSummary } from '@core/table/summary';
import type { Axis } from '@core/tuning/results';

export interface Study {
  summary: TableSummary;
  problem: Problem;
  settings: Settings;
  plan: Plan;
  metric: string;
  /** The name of the file that a test-file plan tests on. */
  testFile?: string;
}

/** A name that starts with a dash would be read as an option. */
export const fileWord = (name: string): string => (name.startsWith('-') ? `./${name}` : name);

function option(name: string, value: string | number | false | undefined): string[] {
  if (value === undefined || value === false) return [];
  const text = typeof value === 'number' ? formatNumber(value) : value;
  return text.startsWith('-') ? [`--${name}=${text}`] : [`--${name}`, text];
}

const flag = (name: string, isOn: boolean | undefined): string[] => (isOn ? [`--${name}`] : []);

/** The file, and the options that read it as the window did. */
export const dataWords = ({ name, choices }: TableSummary): string[] => [
  fileWord(name),
  ...choiceFlags(choices),
];

/** Where some name holds a comma, each column takes an option of its own. */
function columnList(name: string, listed: string[], { columns }: TableSummary): string[] {
  const isOneList = listed.length > 0 && !columns.some((column) => column.name.includes(','));
  return (isOneList ? [listed.join(',')] : listed).flatMap((list) => option(name, list));
}

/** Windows cuts a command off at 8,191 characters. */
const LONGEST_ROW_LIST = 4000;

function rowWords({ excluded = [] }: Problem): string[] | null {
  const list = excluded
    .map(([first, last]) => (first === last ? first + 1 : `${first + 1}-${last + 1}`))
    .join(',');
  return list.length > LONGEST_ROW_LIST ? null : option('leave-out', list !== '' && list);
}

/** Options can leave columns out, but bring an identifier in only by naming it in the kernel. */
function columnWords({ summary, problem, plan }: Study, kernel?: string): string[] | null {
  const { target, task, group, time } = problem;
  const foldColumn = plan.method === 'column' ? problem.foldColumn : undefined;
  const features = new Set(problem.features);
  for (const name of splitColumns(problem)) features.delete(name);
  const keep = kernel ? namedColumns(parseKernel(kernel)) : [];
  if (!keep.every((name) => features.has(name))) return null;
  const proposed = proposeProblem(summary, hasTarget(problem) ? { target, keep } : { task, keep });
  if (proposed.features.filter((name) => features.has(name)).length < features.size) return null;
  const ignored = proposed.features.filter(
    (name) => !features.has(name) && ![group, time, foldColumn].includes(name),
  );
  return [
    ...option('target', hasTarget(problem) && target),
    ...option('task', (task !== proposed.task || !hasTarget(problem)) && task),
    ...columnList('ignore', ignored, summary),
    ...columnList('log', usedLogs(problem), summary),
    ...option('group', group),
    ...option('time', time),
    ...option('fold-column', foldColumn),
  ];
}

function planWords({ plan, testFile }: Study): string[] {
  return [
    ...option('folds', plan.method === 'leave-one-out' ? 'loo' : plan.method === 'folds' && plan.folds),
    ...option('holdout', plan.method === 'holdout' && plan.share),
    ...option('test', plan.method === 'test' && testFile),
    ...option('repeats', 'repeats' in plan && plan.repeats > 1 && plan.repeats),
  ];
}

/** Without `named`, the command chooses its own models, and they share the other options. */
function modelWords({ settings, problem }: Study, named: boolean): string[] {
  const learner = findLearner(settings.model);
  const has = (name: (typeof learner.options)[number]) => !named || learner.options.includes(name);
  const classifies = problem.task === 'classification';
  const own = [
    ...option('model', learner.name),
    ...option('kernel', learner.usesKernel && settings.kernel),
    ...learner.parameters.flatMap(({ name }) => option(name, settings.parameters[name])),
    ...option('threshold', settings.threshold),
    ...flag('refine', learner.adapt && settings.refine),
  ];
  return [
    ...(named ? own : []),
    ...option('centers', has('centers') && settings.centers),
    ...flag('no-intercept', has('intercept') && !settings.intercept),
    ...option(
      'class-weight',
      classifies && has('classWeight') && settings.classWeight === 'balanced' && 'balanced',
    ),
    ...flag('probabilities', classifies && has('probabilities') && settings.probabilities),
    ...option('interval', named && problem.task === 'regression' && settings.interval),
    ...option('scale', settings.scale !== 'standard' && settings.scale),
  ];
}

function studyWords(command: string, study: Study, named: boolean, more: string[] = []): string[] | null {
  const { summary, problem, settings, plan, metric } = study;
  const columns = columnWords(
    study,
    named && findLearner(settings.model).usesKernel ? settings.kernel : undefined,
  );
  const rows = rowWords(problem);
  // One option seeds both the splits and the model.
  if (!columns || !rows || plan.seed !== settings.seed || plan.seed < 0) return null;
  const isDefined = !findMetric(metric).needsProbabilities || settings.probabilities === true;
  return [
    command,
    ...dataWords(summary),
    ...columns,
    ...rows,
    ...modelWords(study, named),
    ...planWords(study),
    ...option('metric', isDefined && metric !== defaultMetric(problem.task) && metric),
    ...option('seed', plan.seed !== 0 && plan.seed),
    ...more,
  ];
}

export const fitWords = (study: Study) => studyWords('fit', study, true);

export const compareWords = (study: Study) => studyWords('compare', study, false);

/** The study's settings must leave the swept parameters unset. */
export const sweepWords = (study: Study, sweep: { axes: Axis[]; draws?: number; nested: boolean }) =>
  studyWords('sweep', study, true, [
    ...sweep.axes.flatMap(({ name, values }) =>
      option('grid', `${name}=${values.map(formatNumber).join(',')}`),
    ),
    ...option('random', sweep.draws),
    ...flag('nested', sweep.nested),
  ]);

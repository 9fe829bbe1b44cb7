/** The options that describe a model, for every command that fits one. Parameters come from the catalog. */
import { kernelTerms } from '@core/kernels/expression';
import { checkParameter } from '@core/kernels/parameter';
import { parseKernel } from '@core/kernels/parse';
import { checkSettings, defaultSettings, findLearner, learners, type Learner } from '@core/learners/catalog';
import { proposeProblem, TASKS, type Problem, type TaskKind } from '@core/learners/problem';
import { CLASS_WEIGHTS, type Settings } from '@core/learners/settings';
import { SCALINGS } from '@core/preprocess/encoder';
import { usageError } from '@core/runtime/errors';
import { quote } from '@core/runtime/wording';
import type { TableSummary } from '@core/table/summary';
import { choiceOption, integerOption, numberOption } from './arguments';
import type { Arguments, Option } from './command';

const KERNEL_MODELS: Record<TaskKind, string> = { classification: 'svm', regression: 'krr' };
const FLAGS = { intercept: 'no-intercept', classWeight: 'class-weight' } as const;

const parameters = new Map(
  learners.flatMap((learner) => learner.parameters).map((each) => [each.name, each]),
);

/** The options that this learner has and another may lack. */
const ownOptions = (learner: Learner): string[] => [
  ...(learner.usesKernel ? ['kernel'] : []),
  ...learner.parameters.map(({ name }) => name),
  ...learner.options.map((option) => FLAGS[option]),
];

const modelsWith = (option: string): string[] =>
  learners.filter((learner) => ownOptions(learner).includes(option)).map(({ name }) => name);

const learnerOptions: Option[] = [
  { name: 'kernel', value: 'EXPR', help: 'Such as linear, "poly(degree=3)" or "gaussian(gamma=0.5)".' },
  ...[...parameters.values()].map(({ name, help }) => ({ name, value: 'NUMBER', help })),
  { name: FLAGS.intercept, help: 'Fit no intercept.' },
  { name: FLAGS.classWeight, value: 'balanced', help: 'Give every class the same total weight.' },
];

export const modelOptions: Option[] = [
  { name: 'target', value: 'COL', help: 'The column to predict (default: the last).' },
  { name: 'ignore', value: 'A,B', help: 'Columns that are not features.' },
  { name: 'task', value: 'TASK', help: `${TASKS.join(' or ')} (default: guessed from the target).` },
  {
    name: 'model',
    value: learners.map(({ name }) => name).join('|'),
    help: 'The model (default: by the task).',
  },
  ...learnerOptions.map((option) => ({
    ...option,
    help: `${option.help} [${modelsWith(option.name).join(', ')}]`,
  })),
  { name: 'scale', value: SCALINGS.join('|'), help: 'How numbers are scaled (default: standard).' },
  { name: 'seed', value: 'N', help: 'Seeds every random choice (default: 0).' },
];

export interface ModelPlan {
  problem: Problem;
  settings: Settings;
  /** The columns that were left out without the user asking. */
  warnings: string[];
}

/** Checks all that can be checked without the data, and returns what settles the rest once it is read. */
export function readModelOptions(args: Arguments): (summary: TableSummary) => ModelPlan {
  const modelName = args.value('model');
  const named = modelName === undefined ? undefined : findLearner(modelName);
  const task = chooseTask(choiceOption(args, 'task', TASKS), named);
  const kernel = args.value('kernel');
  const keep = kernel === undefined ? [] : kernelTerms(parseKernel(kernel)).flatMap(({ on }) => on ?? []);
  const scale = choiceOption(args, 'scale', SCALINGS);
  const classWeight = choiceOption(args, FLAGS.classWeight, CLASS_WEIGHTS);
  const seed = integerOption(args, 'seed', 0);
  const given = readParameters(args);
  if (named) checkOptionsApply(args, named);

  return (summary) => {
    const ignore = args.values('ignore').flatMap((list) => splitColumns(list, summary));
    const problem = proposeProblem(summary, { target: args.value('target'), task, ignore, keep });
    const defaults = defaultSettings(problem.task, summary.rows);
    const learner = named ?? impliedLearner(args, findLearner(defaults.model), problem.task);
    checkOptionsApply(args, learner);
    const settings: Settings = {
      model: learner.name,
      kernel: kernel ?? defaults.kernel,
      parameters: given,
      scale: scale ?? defaults.scale,
      intercept: !args.has(FLAGS.intercept),
      classWeight: classWeight ?? defaults.classWeight,
      seed: seed ?? defaults.seed,
    };
    checkSettings(settings);
    const decided = new Set([problem.target, ...problem.features, ...ignore]);
    const warnings = summary.columns
      .filter(({ name }) => !decided.has(name))
      .map(({ name, leftOut }) => `Column ${quote(name)} is left out: ${leftOut}.`);
    return { problem, settings, warnings };
  };
}

/** The default for a large file is linear, but --kernel or --C still asks for the task's kernel model. */
function impliedLearner(args: Arguments, usual: Learner, task: TaskKind): Learner {
  return strayOption(args, usual) ? findLearner(KERNEL_MODELS[task]) : usual;
}

function chooseTask(asked: TaskKind | undefined, learner: Learner | undefined): TaskKind | undefined {
  if (!learner) return asked;
  if (asked && !learner.tasks.includes(asked)) {
    const able = learners.filter(({ tasks }) => tasks.includes(asked)).map(({ name }) => name);
    throw usageError(`The ${learner.name} model does not do ${asked}. Use --model ${able.join(' or ')}.`);
  }
  return asked ?? (learner.tasks.length === 1 ? learner.tasks[0] : undefined);
}

function readParameters(args: Arguments): Settings['parameters'] {
  const given: Settings['parameters'] = {};
  for (const parameter of parameters.values()) {
    const value = numberOption(args, parameter.name);
    if (value === undefined) continue;
    checkParameter(parameter, value);
    given[parameter.name] = value;
  }
  return given;
}

const strayOption = (args: Arguments, learner: Learner): Option | undefined =>
  learnerOptions.find(({ name }) => args.has(name) && !ownOptions(learner).includes(name));

function checkOptionsApply(args: Arguments, learner: Learner): void {
  const stray = strayOption(args, learner);
  if (!stray) return;
  const others = modelsWith(stray.name).join(' or ');
  throw usageError(`The ${learner.name} model has no option --${stray.name}; it is for --model ${others}.`);
}

/** A column whose name holds a comma is given in an --ignore of its own. */
function splitColumns(list: string, { columns }: TableSummary): string[] {
  const isColumn = (text: string) => columns.some(({ name }) => name === text);
  if (isColumn(list)) return [list];
  return list.split(',').flatMap((part) => (isColumn(part) ? part : part.trim() || []));
}

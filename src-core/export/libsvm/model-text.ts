/**
 * LIBSVM's model file. Its decision value is Σ coef · k − rho and votes for a pair's first class when positive,
 * so between classes it is minus Mercer's score. For regression and one class it is Mercer's own.
 */
import { classPairs, scoreThreshold } from '../../learners/decide';
import type { Model } from '../../learners/model';
import { numbersOf } from '../../preprocess/encode';
import type { Encoded } from '../../preprocess/encoder';
import type { Feature } from './features';
import type { LibsvmKernel } from './kernel';

export type SvmType = 'c_svc' | 'epsilon_svr' | 'one_class';

export interface Translation {
  type: SvmType;
  vectors: Encoded;
  kernel: LibsvmKernel;
  features: Feature[];
}

/** Classes that are distinct 32-bit integers keep their values; any others are numbered from 0. */
export function labelsOf(classes: string[]): number[] {
  const values = classes.map((name) => (/^[+-]?\d+(?:\.0*)?$/.test(name) ? Number(name) : NaN));
  const areLabels = values.every((value) => value === (value | 0)) && new Set(values).size === values.length;
  return areLabels ? values : [...classes.keys()];
}

/** For each class, its stored rows, each with a coefficient against every other class. */
function groupByClass({ classes, machine }: Model, factor: number): Map<number, Float64Array>[] {
  const groups = classes.map(() => new Map<number, Float64Array>());
  classPairs(classes.length).forEach(([first, second], pair) => {
    const { indices, weights } = machine.outputs[pair];
    indices.forEach((row, term) => {
      // A weight has the sign of its row's class.
      const [group, slot] = weights[term] > 0 ? [groups[second], first] : [groups[first], second - 1];
      const coefficients = group.get(row) ?? new Float64Array(classes.length - 1);
      coefficients[slot] -= factor * weights[term];
      group.set(row, coefficients);
    });
  });
  return groups;
}

function vectorLine({ vectors, features }: Translation, row: number, coefficients: Float64Array): string {
  const [input] = vectors.inputs;
  const values = numbersOf(input).subarray(row * input.width, (row + 1) * input.width);
  const entries = features
    .map(({ shift }, index) => values[index] - shift)
    .flatMap((value, index) => (value === 0 ? [] : `${index + 1}:${value}`));
  return [...coefficients, ...entries].join(' ');
}

/** The score above which the second class wins. It goes into rho, since LIBSVM always cuts at zero. */
function cutOf(model: Model): number {
  if (!model.calibration) return scoreThreshold(model);
  const [{ slope, offset }] = model.calibration.sigmoids;
  return -offset / slope;
}

/** LIBSVM gives a score of exactly zero to the second class and Mercer to the first, so rho is one rounding less. */
const justBelow = (rho: number) => rho - Math.max(Math.abs(rho) * Number.EPSILON, 1e-300);

interface Body {
  fields: Record<string, string | number>;
  vectorLines: string[];
}

/** Regression and one class have a single sum. A score of exactly zero is an outlier in both programs. */
function singleBody(model: Model, translation: Translation): Body {
  const [{ bias, indices, weights }] = model.machine.outputs;
  const vectorLines = Array.from(indices, (row, term) =>
    vectorLine(translation, row, Float64Array.of(translation.kernel.factor * weights[term])),
  );
  const cut = translation.type === 'one_class' ? scoreThreshold(model) : 0;
  return { fields: { nr_class: 2, total_sv: vectorLines.length, rho: cut - bias }, vectorLines };
}

function classesBody(model: Model, translation: Translation): Body {
  const { factor } = translation.kernel;
  const { classes, machine, calibration } = model;
  const groups = groupByClass(model, factor);
  const vectorLines = groups.flatMap((group) =>
    [...group].map(([row, coefficients]) => vectorLine(translation, row, coefficients)),
  );
  const fields = {
    nr_class: classes.length,
    total_sv: vectorLines.length,
    rho: machine.outputs.map(({ bias }) => justBelow(bias - cutOf(model))).join(' '),
    label: labelsOf(classes).join(' '),
    // P(first) = 1 / (1 + exp(probA · decision + probB)), and the sigmoid's offset is already in rho.
    ...(calibration && { probA: -calibration.sigmoids[0].slope, probB: 0 }),
    nr_sv: groups.map(({ size }) => size).join(' '),
  };
  return { fields, vectorLines };
}

export function modelLines(model: Model, translation: Translation): string[] {
  const { type, kernel } = translation;
  const { fields, vectorLines } = (type === 'c_svc' ? classesBody : singleBody)(model, translation);
  const header = { svm_type: type, ...kernel.header, ...fields };
  return [...Object.entries(header).map(([name, value]) => `${name} ${value}`), 'SV', ...vectorLines];
}

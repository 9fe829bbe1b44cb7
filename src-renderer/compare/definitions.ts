/** What a panel is, as plain data, and what to call it. */
import { familyOf } from '@core/kernels/catalog';
import type { Parameter } from '@core/kernels/parameter';
import { parseKernel } from '@core/kernels/parse';
import { kernelTerms } from '@core/kernels/expression';
import { defaultSettings, findLearner } from '@core/learners/catalog';
import type { TaskKind } from '@core/learners/problem';
import type { Settings } from '@core/learners/settings';
import { formatValue } from '../ui/format';

export interface PanelDefinition {
  /** Tells panels apart in the ranking: A, B, … */
  letter: string;
  settings: Settings;
  /** Whether it was kept from another screen. */
  kept: boolean;
}

const FIRST_KERNELS = ['linear', 'poly', 'gaussian'];
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The task's kernel machine, whatever the size of the data. */
export const kernelSettings = (task: TaskKind, kernel: string): Settings => ({
  ...defaultSettings(task, 0),
  kernel,
});

export const firstDefinitions = (task: TaskKind): PanelDefinition[] =>
  FIRST_KERNELS.map((kernel, index) => ({
    letter: ALPHABET[index],
    settings: kernelSettings(task, kernel),
    kept: false,
  }));

export function freeLetter(taken: string[]): string {
  for (let index = 0; ; index++) {
    const round = Math.floor(index / ALPHABET.length);
    const letter = ALPHABET[index % ALPHABET.length] + (round > 0 ? round + 1 : '');
    if (!taken.includes(letter)) return letter;
  }
}

/** "Gaussian SVM", "Ridge". */
export function modelTitle({ model, kernel }: Settings): string {
  const { label, usesKernel } = findLearner(model);
  if (!usesKernel) return label;
  const node = parseKernel(kernel);
  const learner = label.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());
  return `${node.kind === 'term' ? familyOf(node).label : 'Combined'} ${learner}`;
}

/** "C = 10, γ = 0.5": the numbers that are set, and the options that are not the usual ones. */
export function modelDetail(settings: Settings): string {
  const learner = findLearner(settings.model);
  const listed = (declared: Parameter[], values: Record<string, number>) =>
    declared
      .filter(({ name, advanced }) => name in values && !advanced)
      .map(({ name, symbol }) => `${symbol} = ${formatValue(values[name], 3)}`);
  const kernelParts = () => {
    const node = parseKernel(settings.kernel);
    const [term] = kernelTerms(node);
    return node === term && !term.on ? listed(familyOf(term).parameters, term.parameters) : [settings.kernel];
  };
  return [
    ...listed(learner.parameters, settings.parameters),
    ...(learner.usesKernel ? kernelParts() : []),
    { standard: false, minmax: 'scaled to ±1', none: 'unscaled' }[settings.scale],
    settings.classWeight === 'balanced' && 'balanced',
    settings.probabilities && 'probabilities',
    settings.threshold !== undefined && `threshold ${formatValue(settings.threshold, 3)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

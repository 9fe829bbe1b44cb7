/** What a panel is, as plain data. */
import { familyOf, kernelFamilies } from '@core/kernels/catalog';
import { printKernel } from '@core/kernels/expression';
import { parseKernel } from '@core/kernels/parse';
import { defaultSettings } from '@core/learners/catalog';
import type { TaskKind } from '@core/learners/problem';
import type { Settings } from '@core/learners/settings';
import type { PanelDefinition } from '@core/project/work';
import { newTerm, type Columns } from '../settings/kernel-columns';

const FIRST_KERNELS = ['linear', 'poly', 'gaussian'];
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The task's kernel machine, whatever the size of the data. */
export const kernelSettings = (task: TaskKind, kernel: string): Settings => ({
  ...defaultSettings(task, 0),
  kernel,
});

export const byTask = <Value>(of: (task: TaskKind) => Value): Record<TaskKind, Value> => ({
  classification: of('classification'),
  regression: of('regression'),
  'one-class': of('one-class'),
});

/** The common kernels; or, for a kernel on strings, curves and the like, itself and its kin on the same columns. */
export function firstKernels(kernel: string, columns: Columns): string[] {
  const term = parseKernel(kernel);
  if (term.kind !== 'term' || ['scaled', 'raw'].includes(familyOf(term).input)) return FIRST_KERNELS;
  const own = familyOf(term);
  const kin = kernelFamilies.filter(
    (other) => other !== own && other.group === own.group && other.input === own.input,
  );
  return [kernel, ...kin.map((family) => printKernel(newTerm(family, columns, term)))];
}

export const firstDefinitions = (task: TaskKind, kernels = FIRST_KERNELS): PanelDefinition[] =>
  kernels.map((kernel, index) => ({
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

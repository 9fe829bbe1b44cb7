/** What a panel is, as plain data. */
import { defaultSettings } from '@core/learners/catalog';
import type { TaskKind } from '@core/learners/problem';
import type { Settings } from '@core/learners/settings';
import type { PanelDefinition } from '@core/project/work';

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

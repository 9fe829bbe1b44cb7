import type { ReadChoices } from '@core/table/choices';
import type { ColumnType } from '@core/table/table';

/** These can change what the columns are called, and types are chosen by name. */
const LAYOUT = ['sheet', 'encoding', 'delimiter', 'skip', 'header'] as const;

/** The choices with a change. One that is changed to undefined is guessed again. */
export function withChoices(choices: ReadChoices, change: ReadChoices): ReadChoices {
  const isMoved = LAYOUT.some((key) => key in change && change[key] !== choices[key]);
  const types = { ...(isMoved ? {} : choices.types), ...change.types };
  const all = { ...choices, ...change, types: Object.keys(types).length > 0 ? types : undefined };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

export function withType(choices: ReadChoices, column: string, type: ColumnType | undefined): ReadChoices {
  const others = Object.entries(choices.types ?? {}).filter(([name]) => name !== column);
  const types = Object.fromEntries(type ? [...others, [column, type]] : others);
  return withChoices({ ...choices, types }, {});
}

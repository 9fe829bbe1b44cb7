/** Reads what is typed into an axis's boxes. Each function throws a message for the user. */
import { checkParameter, parseNumber } from '@core/kernels/parameter';
import { usageError } from '@core/runtime/errors';
import { quote } from '@core/runtime/wording';
import { parseValues, spacedValues, type Tunable } from '@core/tuning/grid';
import { preferKnown } from './design';
import { symbolOf } from '@core/views/model-names';

const MOST_STEPS = 200;

export function readValue(tunable: Tunable, text: string): number {
  const value = parseNumber(text);
  if (Number.isNaN(value)) throw usageError(`${quote(text)} is not a number. Try 0.5, 1e-3, 1/16 or 2^-5.`);
  checkParameter({ ...tunable.parameter, name: symbolOf(tunable) }, value);
  return value;
}

export type RangePart = 'from' | 'to' | 'steps';

/** An even range's values after one of its parts is typed. */
export function readRange(tunable: Tunable, values: number[], part: RangePart, text: string): number[] {
  const range = { from: values[0], to: values[values.length - 1], steps: values.length };
  range[part] = part === 'steps' ? parseNumber(text) : readValue(tunable, text);
  const { from, to, steps } = range;
  if (!Number.isInteger(steps) || steps < 2 || (part === 'steps' && steps > MOST_STEPS))
    throw usageError(`Steps must be a whole number from 2 to ${MOST_STEPS}.`);
  if (from === to) throw usageError('The two ends must differ.');
  if (range[part] === Infinity || (range[part] === 0 && tunable.parameter.log))
    throw usageError(`A range of ${symbolOf(tunable)} cannot end at ${text.trim()}, but a list can hold it.`);
  return preferKnown(spacedValues(tunable.parameter, from, to, steps), values);
}

/** Commas, semicolons or spaces part the values. */
export function readList(tunable: Tunable, values: number[], text: string): number[] {
  const parts = text.split(/[\s,;]+/).filter((part) => part !== '');
  return preferKnown(parseValues({ ...tunable, name: symbolOf(tunable) }, parts.join()), values);
}

import { usageError } from '../runtime/errors';

/** A number that a kernel or learner declares. It drives the form, the flags, validation and sweeps. */
export interface Parameter {
  name: string;
  /** What the window calls it: "γ". */
  symbol: string;
  /** One plain sentence. */
  help: string;
  /** Which values are valid. */
  domain:
    | 'positive'
    | 'non-negative'
    | 'positive-integer'
    | 'non-negative-integer'
    | 'positive-or-infinite'
    | 'share'
    | 'real';
  /** If only a few values are valid, these. */
  choices?: readonly number[];
  /** The span of a slider; a typed value may lie outside it. */
  range: readonly [number, number];
  log: boolean;
  /** Whether a larger value gives a simpler model; for most, a smaller one does. */
  regularises?: boolean;
  /** What a first sweep tries, given the default for this data. Without it, the parameter is not swept unasked. */
  sweep?: (centre: number) => number[];
  /** Kept under "Advanced". */
  advanced?: boolean;
}

const DOMAINS: Record<Parameter['domain'], { holds: (value: number) => boolean; wording: string }> = {
  positive: { holds: (x) => x > 0 && x < Infinity, wording: 'a number above 0' },
  'non-negative': { holds: (x) => x >= 0 && x < Infinity, wording: 'a number that is 0 or more' },
  'positive-integer': {
    holds: (x) => Number.isInteger(x) && x > 0 && x <= 1e6,
    wording: 'a whole number from 1 to 1,000,000',
  },
  'non-negative-integer': {
    holds: (x) => Number.isInteger(x) && x >= 0 && x <= 1e6,
    wording: 'a whole number from 0 to 1,000,000',
  },
  share: { holds: (x) => x > 0 && x <= 1, wording: 'a number above 0 and at most 1' },
  real: { holds: Number.isFinite, wording: 'a finite number' },
  'positive-or-infinite': { holds: (x) => x > 0, wording: 'a number above 0, or inf' },
};

/** Why the value is not valid, or undefined if it is. */
export function parameterProblem(parameter: Pick<Parameter, 'name' | 'domain' | 'choices'>, value: number) {
  if (parameter.choices && !parameter.choices.includes(value)) {
    return `${parameter.name} must be one of ${parameter.choices.map(formatNumber).join(', ')}, not ${formatNumber(value)}.`;
  }
  const { holds, wording } = DOMAINS[parameter.domain];
  return holds(value) ? undefined : `${parameter.name} must be ${wording}, not ${formatNumber(value)}.`;
}

export function checkParameter(
  parameter: Pick<Parameter, 'name' | 'domain' | 'choices'>,
  value: number,
): void {
  const problem = parameterProblem(parameter, value);
  if (problem) throw usageError(problem);
}

/** The shortest decimal that reads back exactly, or "inf". */
export const formatNumber = (value: number): string => String(value).replace('Infinity', 'inf');

/** Reads a typed setting: a decimal, a fraction (1/16), a power (2^-5) or "inf". NaN for anything else. */
export function parseNumber(text: string): number {
  const trimmed = text.trim().replaceAll('−', '-');
  if (/^\+?(inf|infinity|∞)$/i.test(trimmed)) return Infinity;
  const [left, operator, right, ...rest] = trimmed.split(/([/^])/);
  const decimal = (part: string) =>
    /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(part) ? Number(part) : NaN;
  if (operator === undefined) return decimal(left);
  if (rest.length > 0 || Number.isNaN(decimal(left))) return NaN;
  return operator === '/' ? decimal(left) / decimal(right) : decimal(left) ** decimal(right);
}

/** Powers of `base`, from `below` steps under the one nearest to `centre` to `above` steps over it. */
export function powersAround(centre: number, base: number, below: number, above: number): number[] {
  const middle = Math.round(Math.log(centre) / Math.log(base));
  return Array.from({ length: below + above + 1 }, (_, step) =>
    Number((base ** (middle - below + step)).toPrecision(12)),
  );
}

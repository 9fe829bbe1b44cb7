import type { KernelFamily, KernelParameter } from '../family';
import { powersAround } from '../parameter';

const from = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** A length or a depth, of at most `most`. A sweep tries from the least up to two beyond the usual. */
export const sizeParameter = (
  name: string,
  help: string,
  [least, usual, most]: [least: number, usual: number, most: number],
): KernelParameter => ({
  name,
  symbol: name,
  help,
  domain: least > 0 ? 'positive-integer' : 'non-negative-integer',
  choices: from(least, most),
  range: [least, most],
  log: false,
  default: () => usual,
  sweep: () => from(Math.max(1, least), usual + 2),
});

export const gammaParameter = (help: string, usual: KernelParameter['default']): KernelParameter => ({
  name: 'gamma',
  symbol: 'γ',
  help,
  domain: 'positive',
  range: [1e-4, 1e3],
  log: true,
  default: usual,
  sweep: (gamma) => powersAround(gamma, 4, 3, 3),
});

/** 1/spread, with rounding noise cut off; 1 where there is no spread. */
export const inverseOf = (spread: number): number =>
  1 / spread > 0 && 1 / spread < Infinity ? Number((1 / spread).toPrecision(10)) : 1;

/** exp(−γ‖Φ(x) − Φ(z)‖²), for a family that embeds its rows as Φ. */
export const gaussianOfEmbedding = {
  measure: 'squaredDistance',
  transform: (simd, block, length, { gamma }) => simd.exponential(block, length, -gamma),
} satisfies Partial<KernelFamily>;

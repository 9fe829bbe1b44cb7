import type { Address, Simd } from '../linalg/simd/routines';
import type { InputSpec } from '../preprocess/encoder';
import type { Parameter } from './parameter';

/** What a default may depend on: the term's training features. */
export interface FeatureSpread {
  width: number;
  /** Of all the entries together. */
  variance: number;
}

export interface KernelParameter extends Parameter {
  default: (features: FeatureSpread) => number;
  /** Another way to give the same number, such as sigma for gamma. */
  alternative?: { name: string; convert: (value: number) => number };
}

/** A kernel that is a function of one measure between two rows, so one block of measures serves every setting. */
export interface KernelFamily {
  name: string;
  aliases?: string[];
  label: string;
  formula: string;
  help: string;
  input: InputSpec['form'];
  /** In the order that positional arguments fill them. */
  parameters: KernelParameter[];
  measure: 'dot' | 'squaredDistance';
  /** Turns a block of measures into kernel values, in place. */
  transform: (simd: Simd, block: Address, length: number, parameters: Record<string, number>) => void;
  /** The same on squared distances in float32, which an SVM searches with before it checks in float64. */
  singleTransform?: KernelFamily['transform'];
  /** The most that the value changes for each unit of squared distance. With it, sparse rows can go faster. */
  steepness?: (parameters: Record<string, number>) => number;
  /** What to tell the user when values overflow. */
  overflowAdvice?: string;
}

/** 1/(d · variance) makes γ x·z and γ‖x − z‖² about 1 for typical rows. Rounding noise is cut off. */
export function defaultGamma({ width, variance }: FeatureSpread): number {
  const gamma = 1 / (width * variance);
  return gamma > 0 && gamma < Infinity ? Number(gamma.toPrecision(10)) : 1;
}

/** Ties a parsed kernel to data: which input each term reads, and a number for every parameter. */
import { variance } from '../linalg/vectors';
import { numbersOf } from '../preprocess/encode';
import type { Encoded, InputSpec } from '../preprocess/encoder';
import { usageError } from '../runtime/errors';
import { quote, quoteList } from '../runtime/wording';
import { familyOf } from './catalog';
import { mapTerms, type KernelNode, type KernelTerm } from './expression';

export interface BoundTerm extends KernelTerm {
  /** An index into the encoder's inputs. */
  input: number;
}

export type Kernel = KernelNode<BoundTerm>;

/** Terms that read the same columns in the same form share an input. */
export function bindInputs(node: KernelNode, features: string[]): { kernel: Kernel; inputs: InputSpec[] } {
  const inputs: InputSpec[] = [];
  const keys: string[] = [];
  const kernel = mapTerms(node, (term): BoundTerm => {
    const stranger = term.on?.find((name) => !features.includes(name));
    if (stranger !== undefined) {
      throw usageError(
        `The kernel names ${quote(stranger)}, which is not among the features: ${quoteList(features, 12)}.`,
      );
    }
    const spec = { form: familyOf(term).input, columns: term.on ?? features };
    const key = JSON.stringify(spec);
    if (!keys.includes(key)) {
      keys.push(key);
      inputs.push(spec);
    }
    return { ...term, input: keys.indexOf(key) };
  });
  return { kernel, inputs };
}

export function resolveDefaults(kernel: Kernel, training: Encoded): Kernel {
  return mapTerms(kernel, (term) => {
    const unset = familyOf(term).parameters.filter(({ name }) => !(name in term.parameters));
    if (unset.length === 0) return term;
    const input = training.inputs[term.input];
    const spread = { width: input.width, variance: variance(numbersOf(input)) };
    const defaults = Object.fromEntries(
      unset.map((parameter) => [parameter.name, parameter.default(spread)]),
    );
    return { ...term, parameters: { ...defaults, ...term.parameters } };
  });
}

/** Reads and replaces every number in a kernel: parameters, widths, multiples and powers. */
import { familyOf } from './catalog';
import type { KernelNode, KernelTerm } from './expression';
import type { KernelParameter } from './family';

export interface KernelNumber {
  role: 'parameter' | 'width' | 'multiple' | 'power';
  parameter: KernelParameter;
  /** Undefined for a parameter that is left to its default. */
  value: number | undefined;
  /** Its term among `kernelTerms`; for a multiple or a power, the first term that it applies to. */
  term: number;
  /** For a width, its place among the term's columns. */
  column?: number;
}

export const MULTIPLE: KernelParameter = {
  name: 'multiple',
  symbol: 'Multiple',
  help: 'Larger gives this part of the kernel more weight.',
  domain: 'positive',
  range: [1e-3, 1e3],
  log: true,
  default: () => 1,
};

export const WIDTH: KernelParameter = {
  name: 'width',
  symbol: 'Width',
  help: 'The column is divided by this, so larger makes it count for less.',
  domain: 'positive',
  range: [1e-2, 1e2],
  log: true,
  regularises: true,
  default: () => 1,
};

export const POWER: KernelParameter = {
  name: 'power',
  symbol: 'Power',
  help: 'How many times this part of the kernel is multiplied by itself.',
  domain: 'positive-integer',
  range: [1, 5],
  log: false,
  default: () => 1,
};

/** Visits the numbers as they are written, from left to right. Undefined leaves a number as it is. */
function mapNumbers<Term extends KernelTerm>(
  root: KernelNode<Term>,
  change: (number: KernelNumber) => number | undefined,
): KernelNode<Term> {
  let terms = 0;
  const visitTerm = (node: Term): Term => {
    const term = terms++;
    const parameters = { ...node.parameters };
    for (const parameter of familyOf(node).parameters) {
      const value = change({ role: 'parameter', parameter, value: parameters[parameter.name], term });
      if (value !== undefined) parameters[parameter.name] = value;
    }
    const widths = node.widths?.map(
      (value, column) => change({ role: 'width', parameter: WIDTH, value, term, column }) ?? value,
    );
    return { ...node, parameters, ...(widths && { widths }) };
  };
  const visit = (node: KernelNode<Term>): KernelNode<Term> => {
    const term = terms;
    if (node.kind === 'term') return visitTerm(node);
    if ('parts' in node) return { ...node, parts: node.parts.map(visit) };
    if (node.kind === 'normalize') return { ...node, of: visit(node.of) };
    if (node.kind === 'scaled') {
      const factor =
        change({ role: 'multiple', parameter: MULTIPLE, value: node.factor, term }) ?? node.factor;
      return { ...node, factor, of: visit(node.of) };
    }
    const of = visit(node.of);
    const exponent = change({ role: 'power', parameter: POWER, value: node.exponent, term }) ?? node.exponent;
    return { ...node, exponent, of };
  };
  return visit(root);
}

/** From left to right. */
export function kernelNumbers(node: KernelNode): KernelNumber[] {
  const numbers: KernelNumber[] = [];
  mapNumbers(node, (number) => void numbers.push(number));
  return numbers;
}

/**
 * `values` is in the order of `kernelNumbers`, and a gap changes nothing. Packed points depend on widths, embeddings
 * and whatever is normalised, so pack them again for the result.
 */
export function withNumbers<Term extends KernelTerm>(
  node: KernelNode<Term>,
  values: ArrayLike<number | undefined>,
): KernelNode<Term> {
  let place = 0;
  return mapNumbers(node, () => values[place++]);
}

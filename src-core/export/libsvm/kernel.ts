/** A kernel as a multiple of one of LIBSVM's, where it is one. */
import { familyOf } from '../../kernels/catalog';
import type { KernelNode } from '../../kernels/expression';

/** Named as in the model file's header. */
type Header =
  | { kernel_type: 'linear' }
  | { kernel_type: 'polynomial'; degree: number; gamma: number; coef0: number }
  | { kernel_type: 'rbf'; gamma: number };

export interface LibsvmKernel {
  header: Header;
  factor: number;
}

const HEADERS: Record<string, ((parameters: Record<string, number>) => Header) | undefined> = {
  linear: () => ({ kernel_type: 'linear' }),
  poly: ({ degree, gamma, c }) => ({ kernel_type: 'polynomial', degree, gamma, coef0: c }),
  gaussian: ({ gamma }) => ({ kernel_type: 'rbf', gamma }),
};

function raise(header: Header, exponent: number): Header {
  switch (header.kernel_type) {
    case 'linear':
      return { kernel_type: 'polynomial', degree: exponent, gamma: 1, coef0: 0 };
    case 'polynomial':
      return { ...header, degree: header.degree * exponent };
    case 'rbf':
      return { ...header, gamma: header.gamma * exponent };
  }
}

/** The kernel, or the reason that there is none. */
export function toLibsvmKernel(node: KernelNode): LibsvmKernel | string {
  if (node.kind === 'term') {
    const { name, label } = familyOf(node);
    const header = HEADERS[name]?.(node.parameters);
    return header ? { header, factor: 1 } : `LIBSVM has no ${label} kernel.`;
  }
  if ('parts' in node) return `LIBSVM takes a single kernel, and this is a ${node.kind} of kernels.`;
  const inner = toLibsvmKernel(node.of);
  if (typeof inner === 'string') return inner;
  return node.kind === 'scaled'
    ? { ...inner, factor: inner.factor * node.factor }
    : { header: raise(inner.header, node.exponent), factor: inner.factor ** node.exponent };
}

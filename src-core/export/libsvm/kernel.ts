/** A kernel as a multiple of one of LIBSVM's, where it is one. */
import { familyOf } from '../../kernels/catalog';
import type { KernelNode } from '../../kernels/expression';

/** Named as in the model file's header. */
type Header =
  | { kernel_type: 'linear' }
  | { kernel_type: 'polynomial'; degree: number; gamma: number; coef0: number }
  | { kernel_type: 'rbf'; gamma: number }
  | { kernel_type: 'sigmoid'; gamma: number; coef0: number };

export interface LibsvmKernel {
  header: Header;
  factor: number;
}

type Translator = (parameters: Record<string, number>) => Header;

const polynomial: Translator = ({ degree, gamma, c }) => ({
  kernel_type: 'polynomial',
  degree,
  gamma,
  coef0: c,
});

const HEADERS: Record<string, Translator | undefined> = {
  linear: () => ({ kernel_type: 'linear' }),
  poly: polynomial,
  monomials: polynomial,
  sigmoid: ({ gamma, c }) => ({ kernel_type: 'sigmoid', gamma, coef0: c }),
  gaussian: ({ gamma }) => ({ kernel_type: 'rbf', gamma }),
};

function raise(header: Header, exponent: number): Header | null {
  switch (header.kernel_type) {
    case 'sigmoid':
      return exponent === 1 ? header : null;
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
    if (!header) return `LIBSVM has no ${label} kernel.`;
    if (node.widths)
      return 'LIBSVM has no width for each column. Remove widths= from the kernel, and fit again.';
    return { header, factor: 1 };
  }
  if ('parts' in node) return `LIBSVM takes a single kernel, and this is a ${node.kind} of kernels.`;
  const inner = toLibsvmKernel(node.of);
  if (typeof inner === 'string') return inner;
  if (node.kind === 'scaled') return { ...inner, factor: inner.factor * node.factor };
  if (node.kind === 'normalize')
    return inner.header.kernel_type === 'rbf' ? { ...inner, factor: 1 } : 'LIBSVM cannot normalise a kernel.';
  const header = raise(inner.header, node.exponent);
  return header
    ? { header, factor: inner.factor ** node.exponent }
    : 'LIBSVM has no powers of the sigmoid kernel.';
}

/**
 * Each kernel family as an expression in its parameters and `x` and `z`. In Python these are blocks of rows and
 * the value is a matrix; in JavaScript they are two rows.
 */
export const KERNEL_SNIPPETS: Record<string, { python: string; js: string }> = {
  gaussian: {
    python: 'np.exp(-gamma * _squared_distances(x, z))',
    js: 'Math.exp(-gamma * squaredDistance(x, z))',
  },
  linear: { python: 'x @ z.T', js: 'dot(x, z)' },
  poly: { python: '(gamma * (x @ z.T) + c) ** degree', js: '(gamma * dot(x, z) + c) ** degree' },
};

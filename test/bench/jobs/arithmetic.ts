/** The rate of the float64 matrix product and Cholesky factorisation. */
import { join } from 'node:path';
import { bundle } from '../../support/bundle';
import { closeNumbers } from '../agreement';
import type { Job } from '../bench';
import { race } from '../race';
import { python, runScript } from '../spawn';

const ROUTINES = [
  { name: 'product', title: 'Matrix product', fullSize: 2048, operationsPerCube: 2 },
  { name: 'cholesky', title: 'Cholesky', fullSize: 4096, operationsPerCube: 1 / 3 },
];

export const arithmetic: Job = {
  name: 'arithmetic',
  async run(bench) {
    await bundle(bench.work, { arithmetic: 'test/bench/mercer/linear-algebra.ts' });
    const script = join(bench.work, 'arithmetic.js');
    const findings = [];
    for (const { name, title, fullSize, operationsPerCube } of ROUTINES) {
      const size = bench.quick ? fullSize / 4 : fullSize;
      findings.push(
        await race<number[]>(bench, {
          title: `${title}, n = ${size.toLocaleString('en')}`,
          operations: operationsPerCube * size ** 3,
          mercer: (threads) => runScript(process.execPath, script, { name, size, threads }),
          peers: { OpenBLAS: python(bench, `linear_algebra.${name}`, { size }) },
          compare: closeNumbers('values', 1e-12),
        }),
      );
    }
    return findings;
  },
};

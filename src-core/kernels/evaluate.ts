import { addressOf, padded, rowAddress } from '../linalg/packed';
import type { Address } from '../linalg/simd/routines';
import type { Engine } from '../runtime/job';
import type { BoundTerm, Kernel } from './bind';
import { familyOf } from './catalog';
import type { Points } from './points';

/**
 * Rows of `a` against rows of `b`. The columns start on a whole strip; the rows on a multiple of 4, unless there
 * is only one. The result is row-major, `padded(columns)` apart, with the rows rounded up to 4 likewise.
 */
export interface Block {
  a: Points;
  firstRow: number;
  rows: number;
  b: Points;
  firstColumn: number;
  columns: number;
}

const blockLength = ({ rows, columns }: Block) => (rows === 1 ? 1 : (rows + 3) & ~3) * padded(columns);

/** The dot products or squared distances of which a term is a function. */
export function measureBlock({ simd }: Engine, term: BoundTerm, block: Block, out: Address): void {
  const { depth } = block.a.inputs[term.input];
  const a = rowAddress(block.a.inputs[term.input], block.firstRow);
  const b = rowAddress(block.b.inputs[term.input], block.firstColumn);
  const stride = padded(block.columns);
  if (familyOf(term).measure === 'dot') {
    if (block.rows === 1) simd.dotRow(a, 4, b, stride, depth, out, 0);
    else simd.dotBlock(a, block.rows, b, stride, depth, out, stride, 0);
  } else if (block.rows === 1) simd.distanceRow(a, 4, b, stride, depth, out);
  else simd.distanceBlock(a, block.rows, b, stride, depth, out, stride);
}

export function evaluateBlock(engine: Engine, kernel: Kernel, block: Block, out: Address): void {
  const { heap, simd } = engine;
  const length = blockLength(block);
  switch (kernel.kind) {
    case 'term':
      measureBlock(engine, kernel, block, out);
      return familyOf(kernel).transform(simd, out, length, kernel.parameters);
    case 'scaled':
      evaluateBlock(engine, kernel.of, block, out);
      return simd.affinePower(out, length, kernel.factor, 0, 1);
    case 'power':
      evaluateBlock(engine, kernel.of, block, out);
      return simd.affinePower(out, length, 1, 0, kernel.exponent);
    default:
      evaluateBlock(engine, kernel.parts[0], block, out);
      return heap.scope(() => {
        const next = addressOf(heap.float64(length));
        for (const part of kernel.parts.slice(1)) {
          evaluateBlock(engine, part, block, next);
          if (kernel.kind === 'sum') simd.addScaled(1, next, out, length);
          else simd.multiply(next, out, length);
        }
      });
  }
}

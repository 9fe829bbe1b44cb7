import { addressOf, padded, rowAddress, STRIP } from '../linalg/packed';
import type { Address } from '../linalg/simd/routines';
import type { Engine } from '../runtime/job';
import type { BoundTerm, Kernel } from './bind';
import { familyOf } from './catalog';
import { kernelTerms } from './expression';
import type { Points } from './points';

/**
 * Rows of `a` against rows of `b`. The columns start on a whole strip; the rows on a multiple of 4, unless there
 * is only one. The result is row-major, `padded(columns)` apart, and needs room for the rows rounded up to 4 likewise.
 */
export interface Block {
  a: Points;
  firstRow: number;
  rows: number;
  b: Points;
  firstColumn: number;
  columns: number;
}

const blockLength = ({ rows, columns }: Block) => rows * padded(columns);

/** Sparse distances are used while they move a kernel value by less than this many roundings, about 1e-11. */
const ROUNDINGS_TO_SPARE = 5e4;

/** False if either side has no sparse form, or it would cost this term too many digits. */
function measureSparsely({ simd }: Engine, term: BoundTerm, block: Block, out: Address): boolean {
  const [{ sparse: a }, right] = [block.a.inputs[term.view], block.b.inputs[term.view]];
  if (!a || !right.sparse) return false;
  const { starts, coordinates, weights, constants, magnitude } = a.departures;
  if (!((familyOf(term).steepness?.(term.parameters) ?? Infinity) * magnitude < ROUNDINGS_TO_SPARE))
    return false;
  simd.sparseDistanceBlock(
    addressOf(starts),
    addressOf(coordinates),
    addressOf(weights),
    addressOf(constants),
    addressOf(a.places, block.firstRow),
    block.rows,
    rowAddress(right, block.firstColumn),
    addressOf(right.sparse.norms, block.firstColumn),
    padded(block.columns),
    right.depth,
    out,
  );
  return true;
}

/** The dot products, squared distances or other measures of which a term is a function. */
export function measureBlock(engine: Engine, term: BoundTerm, block: Block, out: Address): void {
  const { simd } = engine;
  const { measure } = familyOf(term);
  if (typeof measure === 'function') {
    const views = { a: block.a.inputs[term.view], b: block.b.inputs[term.view] };
    return measure(engine, { ...block, ...views }, out, term.parameters);
  }
  const { depth } = block.a.inputs[term.view];
  const a = rowAddress(block.a.inputs[term.view], block.firstRow);
  const b = rowAddress(block.b.inputs[term.view], block.firstColumn);
  const stride = padded(block.columns);
  if (measure === 'dot') {
    if (block.rows === 1) simd.dotRow(a, 4, b, stride, depth, out, 0);
    else simd.dotBlock(a, block.rows, b, stride, depth, out, stride, 0);
  } else if (block.rows === 1) simd.distanceRow(a, 4, b, stride, depth, out);
  else simd.distanceBlock(a, block.rows, b, stride, depth, out, stride);
}

export function factorView({ view }: Extract<Kernel, { kind: 'normalize' }>): number {
  if (view === undefined) throw new Error('A normalised kernel was evaluated before it was bound');
  return view;
}

export function evaluateBlock(engine: Engine, kernel: Kernel, block: Block, out: Address): void {
  const { heap, simd } = engine;
  const length = blockLength(block);
  switch (kernel.kind) {
    case 'term':
      if (!measureSparsely(engine, kernel, block, out)) measureBlock(engine, kernel, block, out);
      return familyOf(kernel).transform(simd, out, length, kernel.parameters);
    case 'scaled':
      evaluateBlock(engine, kernel.of, block, out);
      return simd.affinePower(out, length, kernel.factor, 0, 1);
    case 'power':
      evaluateBlock(engine, kernel.of, block, out);
      return simd.affinePower(out, length, 1, 0, kernel.exponent);
    case 'normalize': {
      evaluateBlock(engine, kernel.of, block, out);
      const factors = (points: Points, first: number) =>
        addressOf(points.inputs[factorView(kernel)].values, first);
      const [left, right] = [factors(block.a, block.firstRow), factors(block.b, block.firstColumn)];
      return simd.scaleBlock(out, left, block.rows, right, padded(block.columns));
    }
    default:
      evaluateBlock(engine, kernel.parts[0], block, out);
      return heap.scope(() => {
        const next = addressOf(heap.float64(padded(block.rows) * padded(block.columns)));
        for (const part of kernel.parts.slice(1)) {
          evaluateBlock(engine, part, block, next);
          if (kernel.kind === 'sum') simd.addScaled(1, next, out, length);
          else simd.multiply(next, out, length);
        }
      });
  }
}

/** A function of distance has one value all along the diagonal. */
const isRadial = (kernel: Kernel) =>
  kernelTerms(kernel).every((term) => familyOf(term).measure === 'squaredDistance');

/** k(x, x) for each point, in the caller's heap scope. */
export function evaluateDiagonal(engine: Engine, kernel: Kernel, points: Points): Float64Array {
  const diagonal = engine.heap.float64(points.count);
  const count = isRadial(kernel) ? Math.min(1, points.count) : points.count;
  engine.heap.scope(() => {
    const strip = engine.heap.float64(STRIP);
    for (let i = 0; i < count; i++) {
      const block = {
        a: points,
        firstRow: i,
        rows: 1,
        b: points,
        firstColumn: i - (i % STRIP),
        columns: STRIP,
      };
      evaluateBlock(engine, kernel, block, addressOf(strip));
      diagonal[i] = strip[i % STRIP];
    }
  });
  return diagonal.fill(diagonal[0], count);
}

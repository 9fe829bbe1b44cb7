/** Encoded rows in the heap, ready for kernel blocks and visible to every thread. */
import type { Heap } from '../linalg/heap';
import { addressOf, allocatePacked, pack, padded, type Packed } from '../linalg/packed';
import { findDepartures, findUsualRow, type SparseRows } from '../linalg/sparse';
import { numbersOf } from '../preprocess/encode';
import type { Encoded, Input } from '../preprocess/encoder';
import type { Engine } from '../runtime/job';
import type { BoundTerm, Kernel } from './bind';
import { familyOf } from './catalog';
import { evaluateDiagonal, factorView } from './evaluate';
import { kernelTerms } from './expression';
import type { Rows } from './family';
import { packLists } from './lists';
import { RowFault } from './row-fault';
import { dividedByWidths } from './widths';

/** The rows as some of a kernel's terms compare them. */
export interface View extends Packed {
  sparse?: SparseRows;
  /** If the rows are lists (see ./lists.ts), their numbers. */
  store?: Float64Array;
  /** Multiply-adds for one measure, if not the depth. */
  cost?: number;
}

export interface Points {
  count: number;
  /** A term reads the one at its `view`. */
  inputs: View[];
}

function rowsOf(input: Input, first: number, count: number): Rows {
  const { width } = input;
  const [start, end] = [first * width, (first + count) * width];
  if ('cells' in input) return { width, count, cells: input.cells.slice(start, end) };
  return { width, count, values: input.values.subarray(start, end) };
}

function packView(heap: Heap, term: BoundTerm, given: Rows): View {
  const rows = dividedByWidths(term, given);
  const { embed, cost } = familyOf(term);
  const embedded = embed?.(rows, term.parameters) ?? { width: rows.width, values: numbersOf(rows) };
  const view: View =
    'lists' in embedded
      ? packLists(heap, embedded.lists)
      : pack(heap, embedded.values, rows.count, embedded.width);
  const length = view.store ? view.store.length / Math.max(1, rows.count) : view.depth;
  return { ...view, cost: cost?.(length, term.parameters) ?? length };
}

/** Gives each normalised part its 1/√k(x, x), innermost first. Rows of one coordinate are packed end to end. */
function packFactors(engine: Engine, kernel: Kernel, points: Points): void {
  if (kernel.kind === 'term') return;
  for (const part of 'parts' in kernel ? kernel.parts : [kernel.of]) packFactors(engine, part, points);
  if (kernel.kind !== 'normalize') return;
  const factors = evaluateDiagonal(engine, kernel.of, points).map((own) =>
    own > 0 ? 1 / Math.sqrt(own) : 0,
  );
  points.inputs[factorView(kernel)] = pack(engine.heap, factors, points.count, 1);
}

export function packPoints(
  engine: Engine,
  kernel: Kernel,
  encoded: Encoded,
  first = 0,
  count = encoded.rows,
): Points {
  const inputs: View[] = [];
  for (const term of kernelTerms(kernel)) {
    try {
      inputs[term.view] ??= packView(engine.heap, term, rowsOf(encoded.inputs[term.input], first, count));
    } catch (error) {
      if (error instanceof RowFault) Object.assign(error, { row: first + error.row, input: term.input });
      throw error;
    }
  }
  const points = { count, inputs };
  packFactors(engine, kernel, points);
  return points;
}

/**
 * The same points, with the quicker distances of sparse rows where they apply. Those cost a few digits, which
 * iterative solvers can spare. Points to be compared with `like` take its usual rows.
 */
export function withSparseRows(engine: Engine, points: Points, like?: Points): Points {
  const inputs = points.inputs.map((input, index) => {
    const usual = like ? like.inputs[index].sparse?.departures.usual : findUsualRow(engine.heap, input);
    return usual ? { ...input, sparse: findDepartures(engine, input, usual) } : input;
  });
  return { ...points, inputs };
}

/** Room for `count` rows like these. */
export function allocatePoints({ heap }: Engine, like: Points, count: number): Points {
  const inputs = like.inputs.map(({ depth, sparse, store, cost }) => ({
    store,
    cost,
    ...allocatePacked(heap, count, depth),
    sparse: sparse && { ...sparse, places: heap.int32(count), norms: heap.float64(padded(count)).fill(0) },
  }));
  return { count, inputs };
}

/** Copies some rows, into fresh memory or into `room`. */
export function selectPoints(
  engine: Engine,
  points: Points,
  indices: ArrayLike<number>,
  room = allocatePoints(engine, points, indices.length),
): Points {
  const count = indices.length;
  return engine.heap.scope(() => {
    const chosen = addressOf(engine.heap.copyInt32(indices));
    const inputs = points.inputs.map(({ values, depth, sparse }, index) => {
      const target = room.inputs[index];
      engine.simd.gatherPacked(addressOf(values), chosen, count, depth, addressOf(target.values));
      if (sparse && target.sparse) {
        engine.simd.gather(addressOf(sparse.norms), chosen, addressOf(target.sparse.norms), count);
        for (let i = 0; i < count; i++) target.sparse.places[i] = sparse.places[indices[i]];
      }
      return { ...target, rows: count };
    });
    return { count, inputs };
  });
}

export const coordinateCount = (points: Points): number =>
  points.inputs.reduce((total, { depth, cost = depth }) => total + cost, 0);

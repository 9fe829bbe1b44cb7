/** Matrix products on strided views of the heap. */
import type { Engine } from '../runtime/job';
import { addressOf, allocatePacked, type Packed } from './packed';
import type { Address } from './simd/routines';

/** Element (i, j) lies i × rowStep + j × columnStep numbers from the address. Sizes are multiples of 4. */
export interface View {
  address: Address;
  rows: number;
  columns: number;
  rowStep: number;
  columnStep: number;
}

export const viewOf = (values: Float64Array, rows: number, columns: number, rowStep = columns): View => ({
  address: addressOf(values),
  rows,
  columns,
  rowStep,
  columnStep: 1,
});

export const transposed = ({ address, rows, columns, rowStep, columnStep }: View): View => ({
  address,
  rows: columns,
  columns: rows,
  rowStep: columnStep,
  columnStep: rowStep,
});

export const partOf = (
  view: View,
  firstRow: number,
  rows: number,
  firstColumn = 0,
  columns = view.columns,
): View => ({
  ...view,
  address: view.address + 8 * (firstRow * view.rowStep + firstColumn * view.columnStep),
  rows,
  columns,
});

/** A view's rows, packed in the caller's heap scope. */
export function packView(
  { heap, simd }: Engine,
  { address, rows, columns, rowStep, columnStep }: View,
): Packed {
  const packed = allocatePacked(heap, rows, columns);
  simd.pack(address, rowStep, rows, columns, addressOf(packed.values), columnStep);
  return packed;
}

/** out += sign × a bᵀ, where b's rows are packed from that address on. A sign of 0 overwrites. `out` is row-major. */
export function addPackedProduct({ simd }: Engine, out: View, a: View, b: Address, sign: number): void {
  simd.stridedBlock(
    a.address,
    a.rowStep,
    a.columnStep,
    a.rows,
    b,
    out.columns,
    a.columns,
    out.address,
    out.rowStep,
    sign,
  );
}

/** out += sign × a b */
export function addProduct(engine: Engine, out: View, a: View, b: View, sign: number): void {
  engine.heap.scope(() =>
    addPackedProduct(engine, out, a, addressOf(packView(engine, transposed(b)).values), sign),
  );
}

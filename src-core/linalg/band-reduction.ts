/**
 * A = Q B Qᵀ, with B banded. It costs four Cholesky factorisations, nearly all of it in matrix products, and then
 * (A + sI)⁻¹ = Q (B + sI)⁻¹ Qᵀ costs next to nothing for each shift s.
 */
import { checkCancelled, type Job } from '../runtime/job';
import { TILE } from './cholesky';
import { applyQ, applyQTransposed, householderQR, type QR } from './householder';
import { addressOf, rowAddress } from './packed';
import { addPackedProduct, addProduct, packView, partOf, transposed, viewOf, type View } from './product';

/** Diagonals on each side of the main one. */
export const BAND = 32;

/** Row-major. Only the tiles on and above the diagonal are used, and the size is a multiple of BAND. */
export interface Symmetric {
  size: number;
  stride: number;
  values: Float64Array;
}

export interface BandReduction {
  /** Holds B's upper band, and the reflections beyond it. */
  matrix: Symmetric;
  /** Panel p acts on the coordinates from (p + 1) × BAND. */
  panels: QR[];
}

/** The tiles that cover the coordinates from `start`, counted from there. */
function spansFrom(start: number, size: number): { first: number; count: number }[] {
  const spans = [];
  for (let first = start; first < size; first = first - (first % TILE) + TILE) {
    spans.push({ first: first - start, count: Math.min(size, first - (first % TILE) + TILE) - first });
  }
  return spans;
}

/** The upper triangle T with H₁H₂… = I − V T Vᵀ. */
function blockReflector(job: Job, v: View, scales: number[]): View {
  const [overlaps, t] = [job.heap.float64(BAND * BAND), job.heap.float64(BAND * BAND).fill(0)];
  addProduct(job, viewOf(overlaps, BAND, BAND), transposed(v), v, 0);
  for (let j = 0; j < BAND; j++) {
    t[j * BAND + j] = scales[j];
    for (let i = 0; i < j; i++)
      t[i * BAND + j] = -scales[j] * job.simd.dot(addressOf(t, i * BAND), addressOf(overlaps, j * BAND), j);
  }
  return viewOf(t, BAND, BAND);
}

/** A ← QᵀAQ = A − V Wᵀ − W Vᵀ, where U = V T and W = A U − ½ V (Uᵀ A U). */
function reflectTrailing(
  job: Job,
  { size, stride, values }: Symmetric,
  start: number,
  { columns, scales }: QR,
): void {
  const rows = size - start;
  const a = viewOf(values.subarray(start * stride + start), rows, rows, stride);
  const spans = spansFrom(start, size);

  // Rows of [V W V], so that [V W] and [W V] are both at hand.
  const wide = job.heap.float64(rows * 3 * BAND).fill(0);
  columns.forEach((column, j) => {
    for (let i = j; i < rows; i++)
      wide[3 * BAND * i + j] = wide[3 * BAND * i + 2 * BAND + j] = i === j ? 1 : column[i];
  });
  const thirds = (first: number, count: number) =>
    partOf(viewOf(wide, rows, 3 * BAND), 0, rows, first * BAND, count * BAND);
  const [v, w, u] = [thirds(0, 1), thirds(1, 1), viewOf(job.heap.float64(rows * BAND), rows, BAND)];
  addProduct(job, u, v, blockReflector(job, v, scales), 0);

  const pieces = spans.map(({ first, count }) =>
    addressOf(packView(job, transposed(partOf(u, first, count))).values),
  );
  spans.forEach((row, i) => {
    checkCancelled(job);
    for (let j = i; j < spans.length; j++) {
      const tile = partOf(a, row.first, row.count, spans[j].first, spans[j].count);
      addPackedProduct(job, partOf(w, row.first, row.count), tile, pieces[j], 1);
      if (j > i)
        addPackedProduct(job, partOf(w, spans[j].first, spans[j].count), transposed(tile), pieces[i], 1);
    }
  });
  const inner = viewOf(job.heap.float64(BAND * BAND), BAND, BAND);
  addProduct(job, inner, transposed(u), w, 0);
  addProduct(job, w, v, inner, -0.5);

  const swapped = packView(job, thirds(1, 2));
  spans.forEach((row, i) => {
    checkCancelled(job);
    const left = partOf(thirds(0, 2), row.first, row.count);
    for (const { first, count } of spans.slice(i)) {
      addPackedProduct(
        job,
        partOf(a, row.first, row.count, first, count),
        left,
        rowAddress(swapped, first),
        -1,
      );
    }
  });
}

/** Works in place. */
export function reduceToBand(job: Job, matrix: Symmetric): BandReduction {
  const { size, stride, values } = matrix;
  const panels: QR[] = [];
  for (let start = BAND; start < size; start += BAND) {
    const row = (j: number) => (start - BAND + j) * stride;
    const panel = householderQR(
      job,
      Array.from({ length: BAND }, (_, j) => values.subarray(row(j) + start, row(j) + size)),
    );
    job.heap.scope(() => reflectTrailing(job, matrix, start, panel));
    panels.push(panel);
    job.progress(1 - (1 - start / size) ** 3);
  }
  return { matrix, panels };
}

/** x ← Qᵀx, for x in the heap. */
export function toBandBasis(job: Job, { panels }: BandReduction, x: Float64Array): void {
  panels.forEach((panel, p) => applyQTransposed(job, panel, x.subarray((p + 1) * BAND)));
}

/** x ← Qx for each x, a panel at a time so that it stays in cache. */
export function fromBandBasis(job: Job, { panels }: BandReduction, vectors: Float64Array[]): void {
  for (let p = panels.length - 1; p >= 0; p--) {
    for (const x of vectors) {
      checkCancelled(job);
      applyQ(job, panels[p], x.subarray((p + 1) * BAND));
    }
  }
}

/** x ← (B + shift I)⁻¹ x for each x in the heap, by Cholesky within the band. */
export function solveBand(job: Job, { matrix }: BandReduction, shift: number, vectors: Float64Array[]): void {
  const { simd, heap } = job;
  const { size, stride, values } = matrix;
  heap.scope(() => {
    // L[i][j] is at lower[(i + 1) × BAND + j], for j from i − BAND to i.
    const lower = heap.float64((size + 1) * (BAND + 1));
    const at = (i: number, j: number) => (i + 1) * BAND + j;
    const firstOf = (i: number) => Math.max(0, i - BAND);
    for (let i = 0; i < size; i++) {
      const first = firstOf(i);
      const row = addressOf(lower, at(i, first));
      for (let j = first; j <= i; j++) {
        const rest = values[j * stride + i] - simd.dot(row, addressOf(lower, at(j, first)), j - first);
        lower[at(i, j)] = j < i ? rest / lower[at(j, j)] : Math.sqrt(rest + shift);
      }
      for (const x of vectors)
        x[i] = (x[i] - simd.dot(row, addressOf(x, first), i - first)) / lower[at(i, i)];
    }
    for (let i = size - 1; i >= 0; i--) {
      const first = firstOf(i);
      for (const x of vectors) {
        x[i] /= lower[at(i, i)];
        simd.addScaled(-x[i], addressOf(lower, at(i, first)), addressOf(x, first), i - first);
      }
    }
  });
}

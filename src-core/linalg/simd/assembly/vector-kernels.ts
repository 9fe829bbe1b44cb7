// Measures and transforms of the kernels on vectors. ../vector-kernel-routines.ts says what each one does.
import { exponential } from './elementwise';
import { bytes, multiplyAdd } from './lanes';

const ABSOLUTE = 0;
const CHI_SQUARED = 1;
const SQUARED = 2;

function coordinateTerm(kind: i32, x: v128, z: v128): v128 {
  const difference = f64x2.sub(x, z);
  if (kind === ABSOLUTE) return f64x2.abs(difference);
  if (kind === SQUARED) return f64x2.mul(difference, difference);
  // The floor makes 0/0 count as 0.
  return f64x2.mul(difference, f64x2.div(difference, f64x2.pmax(f64x2.add(x, z), f64x2.splat(1e-300))));
}

function packedRow(packed: usize, row: i32, depth: i32): usize {
  return packed + bytes(row & ~3) * depth + bytes(row & 3);
}

/** One row against two panels at a time, over the first `used` coordinates. */
function sumCoordinates(
  kind: i32,
  a: usize,
  b: usize,
  columns: i32,
  depth: i32,
  used: i32,
  out: usize,
): void {
  const panel = bytes(4 * depth);
  for (const last = out + bytes(columns); out < last; out += 64, b += 2 * panel) {
    let s0 = f64x2.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let pa = a, pb = b, end = a + bytes(4 * used); pa < end; pa += 32, pb += 32) {
      const x = v128.load64_splat(pa);
      s0 = f64x2.add(s0, coordinateTerm(kind, x, v128.load(pb)));
      s1 = f64x2.add(s1, coordinateTerm(kind, x, v128.load(pb, 16)));
      s2 = f64x2.add(s2, coordinateTerm(kind, x, v128.load(pb + panel)));
      s3 = f64x2.add(s3, coordinateTerm(kind, x, v128.load(pb + panel, 16)));
    }
    v128.store(out, s0);
    v128.store(out, s1, 16);
    v128.store(out, s2, 32);
    v128.store(out, s3, 48);
  }
}

export function manhattanBlock(
  a: usize,
  first: i32,
  rows: i32,
  b: usize,
  columns: i32,
  depth: i32,
  out: usize,
): void {
  for (let i = 0; i < rows; i++, out += bytes(columns))
    sumCoordinates(ABSOLUTE, packedRow(a, first + i, depth), b, columns, depth, depth, out);
}

export function chiSquaredBlock(
  a: usize,
  first: i32,
  rows: i32,
  b: usize,
  columns: i32,
  depth: i32,
  out: usize,
): void {
  for (let i = 0; i < rows; i++, out += bytes(columns))
    sumCoordinates(CHI_SQUARED, packedRow(a, first + i, depth), b, columns, depth, depth, out);
}

/** 1 − Jₙ(θ)/Jₙ(0) from 1 − cos θ. Cosines themselves would lose half the digits of a small angle. */
function nextVersine(versine: f64, order: i32): f64 {
  const half = min(1.0, max(0.0, versine / 2));
  const angle = 2 * Math.asin(Math.sqrt(half));
  if (order === 0) return angle / Math.PI;
  const cosine = 1 - 2 * half;
  const sine = 2 * Math.sqrt(half * (1 - half));
  if (order === 1) return 1 - (sine + (Math.PI - angle) * cosine) / Math.PI;
  return 1 - (3 * sine * cosine + (Math.PI - angle) * (1 + 2 * cosine * cosine)) / (3 * Math.PI);
}

export function arcCosineBlock(
  a: usize,
  first: i32,
  rows: i32,
  b: usize,
  columns: i32,
  depth: i32,
  out: usize,
  order: i32,
  layers: i32,
): void {
  const last = bytes(4 * (depth - 1));
  for (let i = 0; i < rows; i++) {
    const row = packedRow(a, first + i, depth);
    const size = load<f64>(row + last);
    sumCoordinates(SQUARED, row, b, columns, depth, depth - 1, out);
    for (let j = 0; j < columns; j++, out += 8) {
      let versine = load<f64>(out) / 2;
      for (let layer = 0; layer < layers; layer++) versine = nextVersine(versine, order);
      store<f64>(out, size * load<f64>(packedRow(b, j, depth) + last) * (1 - versine));
    }
  }
}

export function scaleBlock(
  block: usize,
  rowFactors: usize,
  rows: i32,
  columnFactors: usize,
  columns: i32,
): void {
  for (let i = 0; i < rows; i++) {
    const factor = v128.load64_splat(rowFactors + bytes(i));
    for (let p = columnFactors, end = p + bytes(columns); p < end; p += 16, block += 16)
      v128.store(block, f64x2.mul(f64x2.mul(v128.load(block), factor), v128.load(p)));
  }
}

export function matern(block: usize, length: i32, factor: f64, linear: f64, quadratic: f64): void {
  const factors = f64x2.splat(factor);
  const c0 = f64x2.splat(1);
  const c1 = f64x2.splat(linear);
  const c2 = f64x2.splat(quadratic);
  // exp(−r) is 0 long before this, and the polynomial must stay finite.
  const farthest = f64x2.splat(1000);
  for (const end = block + bytes(length); block < end; block += 32) {
    const r = f64x2.pmin(f64x2.mul(f64x2.sqrt(v128.load(block)), factors), farthest);
    const s = f64x2.pmin(f64x2.mul(f64x2.sqrt(v128.load(block, 16)), factors), farthest);
    v128.store(block, r);
    v128.store(block, s, 16);
    exponential(block, 4, -1);
    v128.store(block, f64x2.mul(v128.load(block), multiplyAdd(multiplyAdd(c2, r, c1), r, c0)));
    v128.store(block, f64x2.mul(v128.load(block, 16), multiplyAdd(multiplyAdd(c2, s, c1), s, c0)), 16);
  }
}

/** tanh t from e = exp(−2|t|). */
function tangentOf(t: v128, e: v128): v128 {
  const one = f64x2.splat(1);
  return v128.or(f64x2.div(f64x2.sub(one, e), f64x2.add(one, e)), v128.xor(t, f64x2.abs(t)));
}

export function hyperbolicTangent(block: usize, length: i32, factor: f64, offset: f64): void {
  const factors = f64x2.splat(factor);
  const offsets = f64x2.splat(offset);
  for (const end = block + bytes(length); block < end; block += 32) {
    const t = multiplyAdd(v128.load(block), factors, offsets);
    const u = multiplyAdd(v128.load(block, 16), factors, offsets);
    v128.store(block, f64x2.abs(t));
    v128.store(block, f64x2.abs(u), 16);
    exponential(block, 4, -2);
    v128.store(block, tangentOf(t, v128.load(block)));
    v128.store(block, tangentOf(u, v128.load(block, 16)), 16);
  }
}

/** 2/(2k + 1): ln m = Σ 2 s²ᵏ⁺¹/(2k + 1), with s = (m − 1)/(m + 1). */
const LOG_SERIES = memory.data<f64>([
  2.0,
  2.0 / 3,
  2.0 / 5,
  2.0 / 7,
  2.0 / 9,
  2.0 / 11,
  2.0 / 13,
  2.0 / 15,
  2.0 / 17,
  2.0 / 19,
]);

/** 1 + x = 2ᵏ m, with m between √½ and √2. The last term puts back what rounding 1 + x lost. */
export function logOnePlus(block: usize, length: i32, factor: f64): void {
  const factors = f64x2.splat(factor);
  const one = f64x2.splat(1);
  const shift = i64x2.sub(one, f64x2.splat(Math.SQRT1_2));
  const twoTo52 = f64x2.splat(4503599627370496.0);
  const bias = f64x2.splat(4503599627370496.0 + 1023);
  const largest = f64x2.splat(f64.MAX_VALUE);
  const ln2 = f64x2.splat(Math.LN2);
  for (const end = block + bytes(length); block < end; block += 16) {
    const x = f64x2.pmin(f64x2.mul(v128.load(block), factors), largest);
    const whole = f64x2.add(one, x);
    const exponent = i64x2.shr_u(i64x2.add(whole, shift), 52);
    const m = i64x2.add(i64x2.sub(whole, i64x2.shl(exponent, 52)), one);
    const s = f64x2.div(f64x2.sub(m, one), f64x2.add(m, one));
    const square = f64x2.mul(s, s);
    let series = v128.load64_splat(LOG_SERIES, 72);
    for (let k = 8; k >= 0; k--)
      series = multiplyAdd(series, square, v128.load64_splat(LOG_SERIES + bytes(k)));
    const lost = f64x2.div(f64x2.sub(x, f64x2.sub(whole, one)), whole);
    const power = f64x2.sub(v128.or(exponent, twoTo52), bias);
    v128.store(block, multiplyAdd(power, ln2, multiplyAdd(series, s, lost)));
  }
}

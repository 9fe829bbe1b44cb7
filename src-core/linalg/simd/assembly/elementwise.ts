// Functions applied in place to every element of a block. Lengths are multiples of 8.
import { bytes, multiplyAdd } from './lanes';

// Constants are loaded from memory: V8 would rebuild a literal vector at each use.
/** log₂e; 1.5 × 2⁵² + 1023, which rounds and adds the exponent bias; −ln 2 in two parts; the cut-off. */
const REDUCTION = memory.data<f64>([
  1.4426950408889634, 6755399441056767.0, -0.6931471803691238, -1.9082149292705877e-10, -700.0,
]);
/** 1/k! from k = 12 down to 0. The next term is below 2e-16 for |r| ≤ ½ ln 2. */
const SERIES = memory.data<f64>([
  1.0 / 479001600.0,
  1.0 / 39916800.0,
  1.0 / 3628800.0,
  1.0 / 362880.0,
  1.0 / 40320.0,
  1.0 / 5040.0,
  1.0 / 720.0,
  1.0 / 120.0,
  1.0 / 24.0,
  1.0 / 6.0,
  1.0 / 2.0,
  1.0,
  1.0,
]);

/** Σ rᵏ/k! for one vector would wait on each step, so four vectors go through it together. */
export function exponential(block: usize, length: i32, factor: f64): void {
  const factors = f64x2.splat(factor);
  for (const end = block + bytes(length); block < end; block += 64) {
    const r0 = reduce(block + 0, factors);
    const r1 = reduce(block + 16, factors);
    const r2 = reduce(block + 32, factors);
    const r3 = reduce(block + 48, factors);
    let term = v128.load64_splat(SERIES);
    let p0 = term;
    let p1 = term;
    let p2 = term;
    let p3 = term;
    for (let next = SERIES + 8; next < SERIES + 104; next += 24) {
      term = v128.load64_splat(next, 0);
      p0 = multiplyAdd(p0, r0, term);
      p1 = multiplyAdd(p1, r1, term);
      p2 = multiplyAdd(p2, r2, term);
      p3 = multiplyAdd(p3, r3, term);
      term = v128.load64_splat(next, 8);
      p0 = multiplyAdd(p0, r0, term);
      p1 = multiplyAdd(p1, r1, term);
      p2 = multiplyAdd(p2, r2, term);
      p3 = multiplyAdd(p3, r3, term);
      term = v128.load64_splat(next, 16);
      p0 = multiplyAdd(p0, r0, term);
      p1 = multiplyAdd(p1, r1, term);
      p2 = multiplyAdd(p2, r2, term);
      p3 = multiplyAdd(p3, r3, term);
    }
    v128.store(block, f64x2.mul(p0, v128.load(block, 0)), 0);
    v128.store(block, f64x2.mul(p1, v128.load(block, 16)), 16);
    v128.store(block, f64x2.mul(p2, v128.load(block, 32)), 32);
    v128.store(block, f64x2.mul(p3, v128.load(block, 48)), 48);
  }
}

/** Splits x = k ln 2 + r: leaves 2ᵏ in place (0 past the cut-off, which avoids subnormals) and returns r. */
function reduce(address: usize, factors: v128): v128 {
  const cutOff = v128.load64_splat(REDUCTION, 32);
  const rounder = v128.load64_splat(REDUCTION, 8);
  const x = f64x2.pmax(f64x2.mul(v128.load(address), factors), cutOff);
  const rounded = multiplyAdd(x, v128.load64_splat(REDUCTION), rounder);
  v128.store(address, v128.and(i64x2.shl(rounded, 52), f64x2.ne(x, cutOff)));
  const k = f64x2.sub(rounded, rounder);
  return multiplyAdd(
    k,
    v128.load64_splat(REDUCTION, 24),
    multiplyAdd(k, v128.load64_splat(REDUCTION, 16), x),
  );
}

export function affinePower(block: usize, length: i32, factor: f64, offset: f64, exponent: i32): void {
  const factors = f64x2.splat(factor);
  const offsets = f64x2.splat(offset);
  const highestBit = 31 - clz(exponent);
  for (const end = block + bytes(length); block < end; block += 32) {
    const left = multiplyAdd(v128.load(block), factors, offsets);
    const right = multiplyAdd(v128.load(block, 16), factors, offsets);
    let leftPower = left;
    let rightPower = right;
    for (let bit = highestBit - 1; bit >= 0; bit--) {
      leftPower = f64x2.mul(leftPower, leftPower);
      rightPower = f64x2.mul(rightPower, rightPower);
      if ((exponent >> bit) & 1) {
        leftPower = f64x2.mul(leftPower, left);
        rightPower = f64x2.mul(rightPower, right);
      }
    }
    v128.store(block, leftPower);
    v128.store(block, rightPower, 16);
  }
}

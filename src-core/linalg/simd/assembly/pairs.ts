// Loops that serve two vectors at once, so that a matrix too large for the cache is read half as often.
// The second vector of a pair lies `apart` numbers after the first.
import { bytes, isSchedulingBreak, multiplyAdd } from './lanes';

function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

function addTotal(out: usize, sum: v128): void {
  store<f64>(out, load<f64>(out) + total(sum));
}

/** Takes a row from each half of A at a time: two long runs through memory, which the processor can fetch ahead. */
export function multiplyBothWays(
  a: usize,
  rows: i32,
  columns: i32,
  stride: i32,
  x: usize,
  ax: usize,
  z: usize,
  az: usize,
  apart: i32,
): void {
  const half = (rows + 1) >> 1;
  const below = bytes(half * stride);
  const next = bytes(apart);
  const width = bytes(columns);
  for (let i = 0; i < half; i++, a += bytes(stride), ax += 8, z += 8) {
    const z00 = v128.load64_splat(z);
    const z10 = v128.load64_splat(z + bytes(half));
    const z01 = v128.load64_splat(z + next);
    const z11 = v128.load64_splat(z + next + bytes(half));
    let s00 = f64x2.splat(0);
    let s10 = f64x2.splat(0);
    let s01 = f64x2.splat(0);
    let s11 = f64x2.splat(0);
    for (let pa = a, px = x, out = az, end = a + width; pa < end; pa += 16, px += 16, out += 16) {
      const upper = v128.load(pa);
      const lower = v128.load(pa + below);
      const x0 = v128.load(px);
      s00 = multiplyAdd(upper, x0, s00);
      s10 = multiplyAdd(lower, x0, s10);
      v128.store(out, multiplyAdd(lower, z10, multiplyAdd(upper, z00, v128.load(out))));
      const x1 = v128.load(px + next);
      s01 = multiplyAdd(upper, x1, s01);
      s11 = multiplyAdd(lower, x1, s11);
      v128.store(out + next, multiplyAdd(lower, z11, multiplyAdd(upper, z01, v128.load(out + next))));
    }
    addTotal(ax, s00);
    addTotal(ax + bytes(half), s10);
    addTotal(ax + next, s01);
    addTotal(ax + next + bytes(half), s11);
  }
}

export function projectOut(basis: usize, count: i32, x: usize, apart: i32): void {
  const next = bytes(apart);
  const end = x + next;
  for (let t = 0; t < count; t += 4, basis += 4 * next) {
    let s00 = f64x2.splat(0);
    let s01 = f64x2.splat(0);
    let s10 = f64x2.splat(0);
    let s11 = f64x2.splat(0);
    let s20 = f64x2.splat(0);
    let s21 = f64x2.splat(0);
    let s30 = f64x2.splat(0);
    let s31 = f64x2.splat(0);
    for (let px = x, pb = basis; px < end; px += 16, pb += 16) {
      const first = v128.load(px);
      const second = v128.load(px + next);
      let v = v128.load(pb);
      s00 = multiplyAdd(v, first, s00);
      s01 = multiplyAdd(v, second, s01);
      v = v128.load(pb + next);
      s10 = multiplyAdd(v, first, s10);
      s11 = multiplyAdd(v, second, s11);
      if (isSchedulingBreak(pb)) break;
      v = v128.load(pb + 2 * next);
      s20 = multiplyAdd(v, first, s20);
      s21 = multiplyAdd(v, second, s21);
      v = v128.load(pb + 3 * next);
      s30 = multiplyAdd(v, first, s30);
      s31 = multiplyAdd(v, second, s31);
    }
    s00 = f64x2.splat(-total(s00));
    s01 = f64x2.splat(-total(s01));
    s10 = f64x2.splat(-total(s10));
    s11 = f64x2.splat(-total(s11));
    s20 = f64x2.splat(-total(s20));
    s21 = f64x2.splat(-total(s21));
    s30 = f64x2.splat(-total(s30));
    s31 = f64x2.splat(-total(s31));
    for (let px = x, pb = basis; px < end; px += 16, pb += 16) {
      let v = v128.load(pb);
      let first = multiplyAdd(v, s00, v128.load(px));
      let second = multiplyAdd(v, s01, v128.load(px + next));
      v = v128.load(pb + next);
      first = multiplyAdd(v, s10, first);
      second = multiplyAdd(v, s11, second);
      if (isSchedulingBreak(pb)) break;
      v = v128.load(pb + 2 * next);
      first = multiplyAdd(v, s20, first);
      second = multiplyAdd(v, s21, second);
      v = v128.load(pb + 3 * next);
      v128.store(px, multiplyAdd(v, s30, first));
      v128.store(px + next, multiplyAdd(v, s31, second));
    }
  }
}

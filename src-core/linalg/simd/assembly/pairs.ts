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

function subtractPanel(out: usize, left: v128, right: v128): void {
  v128.store(out, f64x2.sub(v128.load(out), left));
  v128.store(out, f64x2.sub(v128.load(out, 16), right), 16);
}

/** Takes a panel from each half of A at a time. */
export function subtractProduct(
  packed: usize,
  rows: i32,
  depth: i32,
  x: usize,
  out: usize,
  apart: i32,
): void {
  const next = bytes(apart);
  const half = bytes(rows >> 1);
  const below = half * depth;
  for (const last = out + half; out < last; out += 32) {
    let s00 = f64x2.splat(0);
    let s10 = f64x2.splat(0);
    let s20 = f64x2.splat(0);
    let s30 = f64x2.splat(0);
    let s01 = f64x2.splat(0);
    let s11 = f64x2.splat(0);
    let s21 = f64x2.splat(0);
    let s31 = f64x2.splat(0);
    for (let px = x, end = x + bytes(depth); px < end; px += 8, packed += 32) {
      const first = v128.load64_splat(px);
      const second = v128.load64_splat(px + next);
      let a = v128.load(packed);
      s00 = multiplyAdd(a, first, s00);
      s01 = multiplyAdd(a, second, s01);
      a = v128.load(packed, 16);
      s10 = multiplyAdd(a, first, s10);
      s11 = multiplyAdd(a, second, s11);
      a = v128.load(packed + below);
      s20 = multiplyAdd(a, first, s20);
      s21 = multiplyAdd(a, second, s21);
      a = v128.load(packed + below, 16);
      s30 = multiplyAdd(a, first, s30);
      s31 = multiplyAdd(a, second, s31);
    }
    subtractPanel(out, s00, s10);
    subtractPanel(out + half, s20, s30);
    subtractPanel(out + next, s01, s11);
    subtractPanel(out + next + half, s21, s31);
  }
}

export function subtractTransposed(
  packed: usize,
  rows: i32,
  depth: i32,
  x: usize,
  out: usize,
  apart: i32,
): void {
  const next = bytes(apart);
  const half = bytes(rows >> 1);
  const below = half * depth;
  for (const last = x + half; x < last; x += 32) {
    const x00 = v128.load(x);
    const x10 = v128.load(x, 16);
    const x20 = v128.load(x + half);
    const x30 = v128.load(x + half, 16);
    const x01 = v128.load(x + next);
    const x11 = v128.load(x + next, 16);
    const x21 = v128.load(x + next + half);
    const x31 = v128.load(x + next + half, 16);
    for (let p = out, end = out + bytes(depth); p < end; p += 8, packed += 32) {
      let a = v128.load(packed);
      let first = f64x2.mul(a, x00);
      let second = f64x2.mul(a, x01);
      a = v128.load(packed, 16);
      first = multiplyAdd(a, x10, first);
      second = multiplyAdd(a, x11, second);
      a = v128.load(packed + below);
      first = multiplyAdd(a, x20, first);
      second = multiplyAdd(a, x21, second);
      a = v128.load(packed + below, 16);
      first = multiplyAdd(a, x30, first);
      second = multiplyAdd(a, x31, second);
      const totals = f64x2.add(
        v128.shuffle<f64>(first, second, 0, 2),
        v128.shuffle<f64>(first, second, 1, 3),
      );
      const rest = f64x2.sub(v128.load64_lane(p + next, v128.load64_zero(p), 1), totals);
      v128.store64_lane(p, rest, 0);
      v128.store64_lane(p + next, rest, 1);
    }
  }
}

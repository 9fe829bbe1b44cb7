// Kernel rows in float32, four to a vector; ../../single.ts gives the layout.
import { bytes, indexAt, isSchedulingBreak, multiplyAddSingle, singleBytes } from './lanes';

export function singleEntries(
  packed: usize,
  rows: i32,
  depth: i32,
  centre: usize,
  starts: usize,
  entries: usize,
  norms: usize,
): void {
  let count = 0;
  store<i32>(starts, 0);
  for (let i = 0; i < rows; i++) {
    const row = packed + bytes((i & ~3) * depth + (i & 3));
    let norm: f64 = 0;
    for (let k = 0; k < depth; k++) {
      const delta = <f32>(load<f64>(row + bytes(4 * k)) - load<f64>(centre + bytes(k)));
      // A zero is written too, and then overwritten, which is quicker than a branch.
      store<i32>(entries + bytes(count), 128 * k);
      store<f32>(entries + bytes(count), delta, 4);
      count += i32(delta !== 0);
      norm += <f64>delta * delta;
    }
    store<i32>(starts + singleBytes(i + 1), count);
    store<f32>(norms + singleBytes(i), <f32>norm);
  }
}

export function singleStrips(
  starts: usize,
  entries: usize,
  rows: usize,
  count: i32,
  depth: i32,
  strips: usize,
): void {
  for (let j = 0; j < count; j++) {
    const lane = strips + singleBytes((j & ~31) * depth + (j & 31));
    if ((j & 31) === 0) {
      for (let at = lane, end = lane + singleBytes(32 * depth); at < end; at += 16)
        v128.store(at, f32x4.splat(0));
    }
    const row = indexAt(rows, j);
    const end = entries + bytes(indexAt(starts, row + 1));
    for (let entry = entries + bytes(indexAt(starts, row)); entry < end; entry += 8) {
      store<f32>(lane + load<u32>(entry), -2 * load<f32>(entry, 4));
    }
  }
}

export function singleDistanceBlock(
  starts: usize,
  entries: usize,
  rowNorms: usize,
  rows: usize,
  rowCount: i32,
  strips: usize,
  norms: usize,
  columns: i32,
  depth: i32,
  out: usize,
): void {
  for (let j = 0; j < columns; j += 32, strips += singleBytes(32 * depth), norms += 128, out += 128) {
    for (let i = 0, line = out; i < rowCount; i++, line += singleBytes(columns)) {
      const row = indexAt(rows, i);
      const norm = v128.load32_splat(rowNorms + singleBytes(row));
      let s0 = f32x4.add(norm, v128.load(norms, 0));
      let s1 = f32x4.add(norm, v128.load(norms, 16));
      let s2 = f32x4.add(norm, v128.load(norms, 32));
      let s3 = f32x4.add(norm, v128.load(norms, 48));
      let s4 = f32x4.add(norm, v128.load(norms, 64));
      let s5 = f32x4.add(norm, v128.load(norms, 80));
      let s6 = f32x4.add(norm, v128.load(norms, 96));
      let s7 = f32x4.add(norm, v128.load(norms, 112));
      const end = entries + bytes(indexAt(starts, row + 1));
      for (let entry = entries + bytes(indexAt(starts, row)); entry < end; entry += 8) {
        const at = strips + load<u32>(entry);
        const value = v128.load32_splat(entry, 4);
        s0 = multiplyAddSingle(value, v128.load(at, 0), s0);
        s1 = multiplyAddSingle(value, v128.load(at, 16), s1);
        s2 = multiplyAddSingle(value, v128.load(at, 32), s2);
        s3 = multiplyAddSingle(value, v128.load(at, 48), s3);
        if (isSchedulingBreak(at)) break;
        s4 = multiplyAddSingle(value, v128.load(at, 64), s4);
        s5 = multiplyAddSingle(value, v128.load(at, 80), s5);
        s6 = multiplyAddSingle(value, v128.load(at, 96), s6);
        s7 = multiplyAddSingle(value, v128.load(at, 112), s7);
      }
      v128.store(line, s0, 0);
      v128.store(line, s1, 16);
      v128.store(line, s2, 32);
      v128.store(line, s3, 48);
      v128.store(line, s4, 64);
      v128.store(line, s5, 80);
      v128.store(line, s6, 96);
      v128.store(line, s7, 112);
    }
  }
}

/** The lowest power of 2, the number whose addition rounds to a whole one, and 2ᶠ on [−½, ½] to 8e-8. */
const CONSTANTS = memory.data<f32>([
  -60, 12582912, 1.00000007, 0.693146967, 0.240221197, 0.0555071327, 0.00967554133, 0.0013276472,
]);

export function singleExponential(block: usize, length: i32, factor: f64): void {
  const factors = f32x4.splat(<f32>(factor * Math.LOG2E));
  const lowest = v128.load32_splat(CONSTANTS, 0);
  const rounder = v128.load32_splat(CONSTANTS, 4);
  const c0 = v128.load32_splat(CONSTANTS, 8);
  const c1 = v128.load32_splat(CONSTANTS, 12);
  const c2 = v128.load32_splat(CONSTANTS, 16);
  const c3 = v128.load32_splat(CONSTANTS, 20);
  const c4 = v128.load32_splat(CONSTANTS, 24);
  const c5 = v128.load32_splat(CONSTANTS, 28);
  for (const end = block + singleBytes(length); block < end; block += 16) {
    const power = f32x4.pmax(f32x4.mul(v128.load(block), factors), lowest);
    const f = f32x4.sub(power, f32x4.nearest(power));
    const whole = i32x4.shl(f32x4.add(power, rounder), 23);
    const f2 = f32x4.mul(f, f);
    const high = multiplyAddSingle(multiplyAddSingle(c5, f, c4), f2, multiplyAddSingle(c3, f, c2));
    v128.store(block, i32x4.add(multiplyAddSingle(high, f2, multiplyAddSingle(c1, f, c0)), whole));
  }
}

export function subtractSingleRows(
  rows: usize,
  weights: usize,
  count: i32,
  first: i32,
  length: i32,
  out: usize,
): void {
  for (let t = 0; t < count; t += 8, rows += 32, weights += 32) {
    const w0 = v128.load32_splat(weights, 0);
    const w1 = v128.load32_splat(weights, 4);
    const w2 = v128.load32_splat(weights, 8);
    const w3 = v128.load32_splat(weights, 12);
    const w4 = v128.load32_splat(weights, 16);
    const w5 = v128.load32_splat(weights, 20);
    const w6 = v128.load32_splat(weights, 24);
    const w7 = v128.load32_splat(weights, 28);
    const r0 = load<u32>(rows, 0) + singleBytes(first);
    const r1 = load<u32>(rows, 4) + singleBytes(first);
    const r2 = load<u32>(rows, 8) + singleBytes(first);
    const r3 = load<u32>(rows, 12) + singleBytes(first);
    const r4 = load<u32>(rows, 16) + singleBytes(first);
    const r5 = load<u32>(rows, 20) + singleBytes(first);
    const r6 = load<u32>(rows, 24) + singleBytes(first);
    const r7 = load<u32>(rows, 28) + singleBytes(first);
    for (let at: usize = 0, end = singleBytes(length); at < end; at += 16) {
      let left = multiplyAddSingle(w0, v128.load(r0 + at), f32x4.mul(w1, v128.load(r1 + at)));
      let right = multiplyAddSingle(w2, v128.load(r2 + at), f32x4.mul(w3, v128.load(r3 + at)));
      if (isSchedulingBreak(r0 + at)) break;
      left = multiplyAddSingle(w4, v128.load(r4 + at), multiplyAddSingle(w5, v128.load(r5 + at), left));
      right = multiplyAddSingle(w6, v128.load(r6 + at), multiplyAddSingle(w7, v128.load(r7 + at), right));
      const sum = f32x4.add(left, right);
      const upper = i64x2.shuffle(sum, sum, 1, 1);
      const target = out + 2 * at;
      v128.store(target, f64x2.sub(v128.load(target), f64x2.promote_low_f32x4(sum)));
      v128.store(target, f64x2.sub(v128.load(target, 16), f64x2.promote_low_f32x4(upper)), 16);
    }
  }
}

export function toSingle(x: usize, y: usize, length: i32): void {
  for (const end = y + singleBytes(length); y < end; x += 32, y += 16) {
    const low = f32x4.demote_f64x2_zero(v128.load(x));
    v128.store(y, i64x2.shuffle(low, f32x4.demote_f64x2_zero(v128.load(x, 16)), 0, 2));
  }
}

export function gatherSingle(x: usize, indices: usize, y: usize, length: i32): void {
  for (const end = y + singleBytes(length); y < end; y += 16, indices += 16) {
    store<u32>(y, load<u32>(x + singleBytes(load<i32>(indices, 0))), 0);
    store<u32>(y, load<u32>(x + singleBytes(load<i32>(indices, 4))), 4);
    store<u32>(y, load<u32>(x + singleBytes(load<i32>(indices, 8))), 8);
    store<u32>(y, load<u32>(x + singleBytes(load<i32>(indices, 12))), 12);
  }
}

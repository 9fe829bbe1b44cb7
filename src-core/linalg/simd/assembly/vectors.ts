// Loops over one or two vectors.
import { bytes, indexAt, isSchedulingBreak, multiplyAdd } from './lanes';

export function element(x: usize, index: i32): f64 {
  return load<f64>(x + bytes(index));
}

export function dot(x: usize, y: usize, length: i32): f64 {
  let s0 = f64x2.splat(0);
  let s1 = f64x2.splat(0);
  let s2 = f64x2.splat(0);
  let s3 = f64x2.splat(0);
  for (; length >= 8; length -= 8, x += 64, y += 64) {
    s0 = multiplyAdd(v128.load(x, 0), v128.load(y, 0), s0);
    s1 = multiplyAdd(v128.load(x, 16), v128.load(y, 16), s1);
    s2 = multiplyAdd(v128.load(x, 32), v128.load(y, 32), s2);
    s3 = multiplyAdd(v128.load(x, 48), v128.load(y, 48), s3);
  }
  const pair = f64x2.add(f64x2.add(s0, s1), f64x2.add(s2, s3));
  let sum = f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
  for (; length > 0; length--, x += 8, y += 8) sum += load<f64>(x) * load<f64>(y);
  return sum;
}

export function addScaled(factor: f64, x: usize, y: usize, length: i32): void {
  const factors = f64x2.splat(factor);
  for (; length >= 4; length -= 4, x += 32, y += 32) {
    v128.store(y, multiplyAdd(factors, v128.load(x), v128.load(y)));
    v128.store(y, multiplyAdd(factors, v128.load(x, 16), v128.load(y, 16)), 16);
  }
  for (; length > 0; length--, x += 8, y += 8) store<f64>(y, factor * load<f64>(x) + load<f64>(y));
}

export function multiply(x: usize, y: usize, length: i32): void {
  for (const end = x + bytes(length); x < end; x += 16, y += 16) {
    v128.store(y, f64x2.mul(v128.load(x), v128.load(y)));
  }
}

export function copy(x: usize, y: usize, length: i32): void {
  for (const end = x + bytes(length); x < end; x += 32, y += 32) {
    v128.store(y, v128.load(x));
    v128.store(y, v128.load(x, 16), 16);
  }
}

export function gather(x: usize, indices: usize, y: usize, length: i32): void {
  for (let i = 0; i < length; i++, y += 8) store<f64>(y, load<f64>(x + bytes(indexAt(indices, i))));
}

export function pack(source: usize, stride: i32, rows: i32, depth: i32, packed: usize, step: i32): void {
  for (let i = 0; i < rows; i++, source += bytes(stride)) {
    const out = packed + bytes((i & ~3) * depth + (i & 3));
    for (let k = 0; k < depth; k++) store<f64>(out + bytes(k * 4), load<f64>(source + bytes(k * step)));
  }
}

export function gatherPacked(source: usize, indices: usize, rows: i32, depth: i32, packed: usize): void {
  for (let i = 0; i < rows; i++) {
    const index = indexAt(indices, i);
    const from = source + bytes((index & ~3) * depth + (index & 3));
    const out = packed + bytes((i & ~3) * depth + (i & 3));
    for (let k: usize = 0, end = bytes(depth * 4); k < end; k += 32) store<f64>(out + k, load<f64>(from + k));
  }
}

export function combineStrip(strip: usize, indices: usize, weights: usize, count: i32, out: usize): void {
  let s0 = f64x2.splat(0);
  let s1 = f64x2.splat(0);
  let s2 = f64x2.splat(0);
  let s3 = f64x2.splat(0);
  let s4 = f64x2.splat(0);
  let s5 = f64x2.splat(0);
  let s6 = f64x2.splat(0);
  let s7 = f64x2.splat(0);
  for (let t = 0; t < count; t++) {
    const weight = v128.load64_splat(weights + bytes(t));
    const line = strip + bytes(indexAt(indices, t) * 16);
    s0 = multiplyAdd(weight, v128.load(line, 0), s0);
    s1 = multiplyAdd(weight, v128.load(line, 16), s1);
    s2 = multiplyAdd(weight, v128.load(line, 32), s2);
    s3 = multiplyAdd(weight, v128.load(line, 48), s3);
    if (isSchedulingBreak(line)) break;
    s4 = multiplyAdd(weight, v128.load(line, 64), s4);
    s5 = multiplyAdd(weight, v128.load(line, 80), s5);
    s6 = multiplyAdd(weight, v128.load(line, 96), s6);
    s7 = multiplyAdd(weight, v128.load(line, 112), s7);
  }
  v128.store(out, s0, 0);
  v128.store(out, s1, 16);
  v128.store(out, s2, 32);
  v128.store(out, s3, 48);
  v128.store(out, s4, 64);
  v128.store(out, s5, 80);
  v128.store(out, s6, 96);
  v128.store(out, s7, 112);
}

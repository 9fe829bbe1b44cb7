// Sums over coordinates between packed rows: [panel of 4 rows][coordinate][row in the panel].
import { bytes, isSchedulingBreak, multiplyAdd } from './lanes';

// The type argument picks the term at compile time: an integer type for x·z, a float for (x − z)².
type Product = i32;
type SquaredDifference = f32;
// Likewise for how the left operand is laid out.
type Packed = i32;
type Strided = f32;

function accumulate<Term>(x: v128, z: v128, sum: v128): v128 {
  if (isInteger<Term>()) return multiplyAdd(x, z, sum);
  const difference = f64x2.sub(x, z);
  return multiplyAdd(difference, difference, sum);
}

/** A sign of 0 overwrites; otherwise out += sign × sum. */
function put(out: usize, left: v128, right: v128, sign: f64): void {
  if (sign !== 0) {
    left = multiplyAdd(f64x2.splat(sign), left, v128.load(out));
    right = multiplyAdd(f64x2.splat(sign), right, v128.load(out, 16));
  }
  v128.store(out, left);
  v128.store(out, right, 16);
}

/** 4 × 4 sums at a time, in eight registers. */
function block<Term, Layout>(
  a: usize,
  rowStep: i32,
  depthStep: i32,
  aRows: i32,
  b: usize,
  bRows: i32,
  depth: i32,
  out: usize,
  stride: i32,
  sign: f64,
): void {
  const panel = bytes(depth * 4);
  const line = bytes(stride);
  const nextRow = isInteger<Layout>() ? 8 : bytes(rowStep);
  const nextCoordinate = isInteger<Layout>() ? 32 : bytes(depthStep);
  const nextPanel = isInteger<Layout>() ? panel : 4 * nextRow;
  for (let i = 0; i < aRows; i += 4, a += nextPanel, out += 4 * line) {
    let pb = b;
    for (let j = 0; j < bRows; j += 4) {
      let s00 = f64x2.splat(0);
      let s01 = f64x2.splat(0);
      let s10 = f64x2.splat(0);
      let s11 = f64x2.splat(0);
      let s20 = f64x2.splat(0);
      let s21 = f64x2.splat(0);
      let s30 = f64x2.splat(0);
      let s31 = f64x2.splat(0);
      for (let pa = a, end = pb + panel; pb < end; pa += nextCoordinate, pb += 32) {
        const left = v128.load(pb);
        const right = v128.load(pb, 16);
        let x = v128.load64_splat(pa, 0);
        s00 = accumulate<Term>(x, left, s00);
        s01 = accumulate<Term>(x, right, s01);
        x = isInteger<Layout>() ? v128.load64_splat(pa, 8) : v128.load64_splat(pa + nextRow);
        s10 = accumulate<Term>(x, left, s10);
        s11 = accumulate<Term>(x, right, s11);
        x = isInteger<Layout>() ? v128.load64_splat(pa, 16) : v128.load64_splat(pa + 2 * nextRow);
        s20 = accumulate<Term>(x, left, s20);
        s21 = accumulate<Term>(x, right, s21);
        x = isInteger<Layout>() ? v128.load64_splat(pa, 24) : v128.load64_splat(pa + 3 * nextRow);
        s30 = accumulate<Term>(x, left, s30);
        s31 = accumulate<Term>(x, right, s31);
      }
      const corner = out + bytes(j);
      put(corner, s00, s01, sign);
      put(corner + line, s10, s11, sign);
      put(corner + 2 * line, s20, s21, sign);
      put(corner + 3 * line, s30, s31, sign);
    }
  }
}

/** One row, whose coordinates lie `step` apart, against 16 packed rows at a time. Sums in `block`'s order. */
function row<Term>(
  a: usize,
  step: i32,
  b: usize,
  bRows: i32,
  depth: i32,
  out: usize,
  sign: f64,
  panelDepth: i32,
): void {
  const panel = bytes(panelDepth * 4);
  for (let j = 0; j < bRows; j += 16, b += 4 * panel, out += 128) {
    let s0 = f64x2.splat(0);
    let s1 = f64x2.splat(0);
    let s2 = f64x2.splat(0);
    let s3 = f64x2.splat(0);
    let s4 = f64x2.splat(0);
    let s5 = f64x2.splat(0);
    let s6 = f64x2.splat(0);
    let s7 = f64x2.splat(0);
    for (let pa = a, pb = b, end = b + bytes(depth * 4); pb < end; pa += bytes(step), pb += 32) {
      const x = v128.load64_splat(pa);
      s0 = accumulate<Term>(x, v128.load(pb), s0);
      s1 = accumulate<Term>(x, v128.load(pb, 16), s1);
      s2 = accumulate<Term>(x, v128.load(pb + panel), s2);
      s3 = accumulate<Term>(x, v128.load(pb + panel, 16), s3);
      if (isSchedulingBreak(pb)) break;
      s4 = accumulate<Term>(x, v128.load(pb + 2 * panel), s4);
      s5 = accumulate<Term>(x, v128.load(pb + 2 * panel, 16), s5);
      s6 = accumulate<Term>(x, v128.load(pb + 3 * panel), s6);
      s7 = accumulate<Term>(x, v128.load(pb + 3 * panel, 16), s7);
    }
    put(out, s0, s1, sign);
    put(out + 32, s2, s3, sign);
    put(out + 64, s4, s5, sign);
    put(out + 96, s6, s7, sign);
  }
}

export function dotBlock(
  a: usize,
  aRows: i32,
  b: usize,
  bRows: i32,
  depth: i32,
  out: usize,
  stride: i32,
  sign: f64,
): void {
  block<Product, Packed>(a, 0, 0, aRows, b, bRows, depth, out, stride, sign);
}

export function stridedBlock(
  a: usize,
  rowStep: i32,
  depthStep: i32,
  aRows: i32,
  b: usize,
  bRows: i32,
  depth: i32,
  out: usize,
  stride: i32,
  sign: f64,
): void {
  block<Product, Strided>(a, rowStep, depthStep, aRows, b, bRows, depth, out, stride, sign);
}

export function distanceBlock(
  a: usize,
  aRows: i32,
  b: usize,
  bRows: i32,
  depth: i32,
  out: usize,
  stride: i32,
): void {
  block<SquaredDifference, Packed>(a, 0, 0, aRows, b, bRows, depth, out, stride, 0);
}

export function dotRow(a: usize, step: i32, b: usize, bRows: i32, depth: i32, out: usize, sign: f64): void {
  row<Product>(a, step, b, bRows, depth, out, sign, depth);
}

export function distanceRow(a: usize, step: i32, b: usize, bRows: i32, depth: i32, out: usize): void {
  row<SquaredDifference>(a, step, b, bRows, depth, out, 0, depth);
}

export function solvePackedRows(lower: usize, size: i32, packed: usize, rows: i32, scratch: usize): void {
  const panel = bytes(size * 4);
  for (let first = 0; first < rows; first += 16, packed += 4 * panel) {
    for (let j = 0; j < size; j++) {
      const lowerRow = lower + bytes(j * size);
      row<Product>(lowerRow, 1, packed, 16, j, scratch, 0, size);
      const pivot = v128.load64_splat(lowerRow + bytes(j));
      for (let p: usize = 0; p < 4; p++) {
        const x = packed + p * panel + bytes(j * 4);
        const sum = scratch + p * 32;
        v128.store(x, f64x2.div(f64x2.sub(v128.load(x), v128.load(sum)), pivot));
        v128.store(x, f64x2.div(f64x2.sub(v128.load(x, 16), v128.load(sum, 16)), pivot), 16);
      }
    }
  }
}

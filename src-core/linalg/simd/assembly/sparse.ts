// Squared distances from rows with few departures; ../../sparse.ts gives the formula.
import { bytes, indexAt, isSchedulingBreak, multiplyAdd, singleBytes } from './lanes';

export function sparseDistanceBlock(
  starts: usize,
  coordinates: usize,
  weights: usize,
  constants: usize,
  places: usize,
  aRows: i32,
  b: usize,
  norms: usize,
  bRows: i32,
  depth: i32,
  out: usize,
): void {
  const panel = bytes(depth * 4);
  const zeros = f64x2.splat(0);
  for (let j = 0; j < bRows; j += 16, b += 4 * panel, norms += 128, out += 128) {
    for (let i = 0, line = out; i < aRows; i++, line += bytes(bRows)) {
      const place = indexAt(places, i);
      const constant = v128.load64_splat(constants + bytes(place));
      let s0 = f64x2.add(constant, v128.load(norms, 0));
      let s1 = f64x2.add(constant, v128.load(norms, 16));
      let s2 = f64x2.add(constant, v128.load(norms, 32));
      let s3 = f64x2.add(constant, v128.load(norms, 48));
      let s4 = f64x2.add(constant, v128.load(norms, 64));
      let s5 = f64x2.add(constant, v128.load(norms, 80));
      let s6 = f64x2.add(constant, v128.load(norms, 96));
      let s7 = f64x2.add(constant, v128.load(norms, 112));
      for (let entry = indexAt(starts, place), end = indexAt(starts, place + 1); entry < end; entry++) {
        const weight = v128.load64_splat(weights + bytes(entry));
        const at = b + bytes(indexAt(coordinates, entry) * 4);
        s0 = multiplyAdd(weight, v128.load(at), s0);
        s1 = multiplyAdd(weight, v128.load(at, 16), s1);
        s2 = multiplyAdd(weight, v128.load(at + panel), s2);
        s3 = multiplyAdd(weight, v128.load(at + panel, 16), s3);
        if (isSchedulingBreak(at)) break;
        s4 = multiplyAdd(weight, v128.load(at + 2 * panel), s4);
        s5 = multiplyAdd(weight, v128.load(at + 2 * panel, 16), s5);
        s6 = multiplyAdd(weight, v128.load(at + 3 * panel), s6);
        s7 = multiplyAdd(weight, v128.load(at + 3 * panel, 16), s7);
      }
      v128.store(line, f64x2.pmax(s0, zeros), 0);
      v128.store(line, f64x2.pmax(s1, zeros), 16);
      v128.store(line, f64x2.pmax(s2, zeros), 32);
      v128.store(line, f64x2.pmax(s3, zeros), 48);
      v128.store(line, f64x2.pmax(s4, zeros), 64);
      v128.store(line, f64x2.pmax(s5, zeros), 80);
      v128.store(line, f64x2.pmax(s6, zeros), 96);
      v128.store(line, f64x2.pmax(s7, zeros), 112);
    }
  }
}

export function findDepartures(
  packed: usize,
  rows: i32,
  depth: i32,
  usual: usize,
  starts: usize,
  coordinates: usize,
  weights: usize,
  constants: usize,
  norms: usize,
): f64 {
  let magnitude: f64 = 0;
  let count = 0;
  store<i32>(starts, 0);
  for (let i = 0; i < rows; i++) {
    const row = packed + bytes((i & ~3) * depth + (i & 3));
    let constant: f64 = 0;
    let norm: f64 = 0;
    let size: f64 = 0;
    for (let k = 0; k < depth; k++) {
      const centre = load<f64>(usual + bytes(k));
      const delta = load<f64>(row + bytes(4 * k)) - centre;
      // A zero is written too, and then overwritten, which is quicker than a branch.
      store<i32>(coordinates + singleBytes(count), k);
      store<f64>(weights + bytes(count), -2 * delta);
      count += i32(delta !== 0);
      constant += delta * (delta + 2 * centre);
      norm += delta * delta;
      size += abs(delta) * (abs(delta) + 2 * abs(centre));
    }
    store<i32>(starts + singleBytes(i + 1), count);
    store<f64>(constants + bytes(i), constant);
    store<f64>(norms + bytes(i), norm);
    magnitude = max(magnitude, size);
  }
  return magnitude;
}

export function countDepartures(packed: usize, rows: i32, depth: i32, usual: usize): i32 {
  let count = 0;
  for (let i = 0; i < rows; i++) {
    const row = packed + bytes((i & ~3) * depth + (i & 3));
    for (let k = 0; k < depth; k++)
      count += i32(load<f64>(row + bytes(4 * k)) !== load<f64>(usual + bytes(k)));
  }
  return count;
}

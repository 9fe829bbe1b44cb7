// The two scans of an SMO iteration. Lengths are multiples of 4.
// `rise` is 0 where a variable can rise and −∞ where it cannot; `fall` is 0 or +∞ likewise.
// A new best is rare, so lanes are compared in bulk and only then looked at one by one.
import { bytes, multiplyAdd } from './lanes';

export function stepAndSelect(
  gradient: usize,
  rowI: usize,
  rowJ: usize,
  step: f64,
  rise: usize,
  fall: usize,
  length: i32,
  extremes: usize,
): i32 {
  const steps = f64x2.splat(step);
  let highest = f64x2.splat(-Infinity);
  let lowest = f64x2.splat(Infinity);
  let best = -1;
  for (let at: usize = 0, end = bytes(length); at < end; at += 32) {
    const left = multiplyAdd(
      steps,
      f64x2.sub(v128.load(rowJ + at), v128.load(rowI + at)),
      v128.load(gradient + at),
    );
    const right = multiplyAdd(
      steps,
      f64x2.sub(v128.load(rowJ + at, 16), v128.load(rowI + at, 16)),
      v128.load(gradient + at, 16),
    );
    v128.store(gradient + at, left);
    v128.store(gradient + at, right, 16);
    lowest = f64x2.pmin(
      lowest,
      f64x2.pmin(f64x2.add(left, v128.load(fall + at)), f64x2.add(right, v128.load(fall + at, 16))),
    );
    const rising = f64x2.pmax(
      f64x2.add(left, v128.load(rise + at)),
      f64x2.add(right, v128.load(rise + at, 16)),
    );
    if (!i64x2.bitmask(f64x2.gt(rising, highest))) continue;
    for (let lane = at; lane < at + 32; lane += 8) {
      const value = load<f64>(gradient + lane) + load<f64>(rise + lane);
      if (value > f64x2.extract_lane(highest, 0)) {
        highest = f64x2.splat(value);
        best = <i32>(lane >> 3);
      }
    }
  }
  store<f64>(extremes, f64x2.extract_lane(highest, 0));
  store<f64>(extremes, min(f64x2.extract_lane(lowest, 0), f64x2.extract_lane(lowest, 1)), 8);
  return best;
}

export function selectPartner(
  gradient: usize,
  fall: usize,
  rowI: usize,
  halfDiagonal: usize,
  i: i32,
  floor: f64,
  length: i32,
): i32 {
  const gradientI = v128.load64_splat(gradient + bytes(i));
  const halfI = v128.load64_splat(halfDiagonal + bytes(i));
  const floors = f64x2.splat(floor);
  const zeros = f64x2.splat(0);
  let bestGain = zeros;
  let best = -1;
  for (let at: usize = 0, end = bytes(length); at < end; at += 16) {
    const slope = f64x2.pmax(
      f64x2.sub(gradientI, f64x2.add(v128.load(gradient + at), v128.load(fall + at))),
      zeros,
    );
    const squared = f64x2.mul(slope, slope);
    const curvature = f64x2.pmax(
      f64x2.sub(f64x2.add(halfI, v128.load(halfDiagonal + at)), v128.load(rowI + at)),
      floors,
    );
    // gain = slope² / curvature, compared without dividing.
    if (!i64x2.bitmask(f64x2.gt(squared, f64x2.mul(bestGain, curvature)))) continue;
    const gains = f64x2.div(squared, curvature);
    const lane = f64x2.extract_lane(gains, 1) > f64x2.extract_lane(gains, 0) ? 1 : 0;
    bestGain = f64x2.splat(lane ? f64x2.extract_lane(gains, 1) : f64x2.extract_lane(gains, 0));
    best = <i32>(at >> 3) + lane;
  }
  return best;
}

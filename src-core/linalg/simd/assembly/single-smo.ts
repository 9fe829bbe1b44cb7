// The scans of ./smo.ts in float32, over at most 2,048 variables. The masks are large but finite.
// A lane's low bits are replaced by its position, so one maximum finds the best without a branch.
import { multiplyAddSingle, singleBytes } from './lanes';

const POSITION_BITS = 2047;
/** The first four positions, their step, and the bits that a value keeps. */
const CONSTANTS = memory.data<i32>([0, 1, 2, 3, 4, ~POSITION_BITS], 16);

function highestLane(lanes: v128): v128 {
  const halves = f32x4.pmax(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  return f32x4.pmax(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2));
}

export function singleStepAndSelect(
  gradient: usize,
  rowI: usize,
  rowJ: usize,
  step: f32,
  rise: usize,
  length: i32,
): i32 {
  const steps = f32x4.splat(step);
  const four = v128.load32_splat(CONSTANTS, 16);
  const kept = v128.load32_splat(CONSTANTS, 20);
  let positions = v128.load(CONSTANTS);
  let highest = f32x4.splat(-Infinity);
  for (let at: usize = 0, end = singleBytes(length); at < end; at += 16) {
    const change = f32x4.sub(v128.load(rowJ + at), v128.load(rowI + at));
    const value = multiplyAddSingle(steps, change, v128.load(gradient + at));
    v128.store(gradient + at, value);
    highest = f32x4.pmax(highest, v128.or(v128.and(f32x4.add(value, v128.load(rise + at)), kept), positions));
    positions = i32x4.add(positions, four);
  }
  return i32x4.extract_lane(highestLane(highest), 0) & POSITION_BITS;
}

export function singleSelectPartner(
  gradient: usize,
  fall: usize,
  rowI: usize,
  halfDiagonal: usize,
  i: i32,
  floor: f32,
  length: i32,
  bar: f32,
): i32 {
  const gradientI = v128.load32_splat(gradient + singleBytes(i));
  const halfI = v128.load32_splat(halfDiagonal + singleBytes(i));
  const floors = f32x4.splat(floor);
  const zeros = f32x4.splat(0);
  const four = v128.load32_splat(CONSTANTS, 16);
  const kept = v128.load32_splat(CONSTANTS, 20);
  let positions = v128.load(CONSTANTS);
  let steepest = zeros;
  let best = zeros;
  for (let at: usize = 0, end = singleBytes(length); at < end; at += 16) {
    const slope = f32x4.pmax(
      f32x4.sub(gradientI, f32x4.add(v128.load(gradient + at), v128.load(fall + at))),
      zeros,
    );
    const curvature = f32x4.pmax(
      f32x4.sub(f32x4.add(halfI, v128.load(halfDiagonal + at)), v128.load(rowI + at)),
      floors,
    );
    steepest = f32x4.pmax(steepest, slope);
    const gain = f32x4.div(f32x4.mul(slope, slope), curvature);
    best = i32x4.max_s(best, v128.or(v128.and(gain, kept), positions));
    positions = i32x4.add(positions, four);
  }
  if (!(f32x4.extract_lane(highestLane(steepest), 0) > bar)) return -1;
  return i32x4.extract_lane(highestLane(best), 0) & POSITION_BITS;
}

export function singleCurvature(rowI: usize, rowJ: usize, i: i32, j: i32): f64 {
  const alongI = <f64>load<f32>(rowI + singleBytes(i)) - load<f32>(rowJ + singleBytes(i));
  return alongI + load<f32>(rowJ + singleBytes(j)) - load<f32>(rowI + singleBytes(j));
}

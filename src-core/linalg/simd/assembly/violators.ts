// Scans over a dual's state: β, the lower bounds, the upper bounds and the gradient, `stride` apart.
import { bytes, indexAt, singleBytes } from './lanes';

export function findExtremes(state: usize, stride: i32, extremes: usize): void {
  const apart = bytes(stride);
  const none = f64x2.splat(-Infinity);
  let highest = none;
  let negatedLowest = none;
  for (let at = state; at < state + apart; at += 16) {
    const beta = v128.load(at);
    const gradient = v128.load(at + 3 * apart);
    highest = f64x2.pmax(highest, v128.bitselect(gradient, none, f64x2.lt(beta, v128.load(at + 2 * apart))));
    const falls = f64x2.gt(beta, v128.load(at + apart));
    negatedLowest = f64x2.pmax(negatedLowest, v128.bitselect(f64x2.neg(gradient), none, falls));
  }
  store<f64>(extremes, max(f64x2.extract_lane(highest, 0), f64x2.extract_lane(highest, 1)));
  store<f64>(extremes, -max(f64x2.extract_lane(negatedLowest, 0), f64x2.extract_lane(negatedLowest, 1)), 8);
}

/** Replaces the root of a heap of (value, variable), 16 bytes each, whose root is its lowest. */
function admit(heap: usize, count: i32, value: f64, variable: i32): void {
  let place = 0;
  for (let child = 1; child < count; child = 2 * place + 1) {
    const left = heap + bytes(2 * child);
    child += i32(child + 1 < count) & i32(load<f64>(left, 16) < load<f64>(left));
    if (load<f64>(heap + bytes(2 * child)) >= value) break;
    v128.store(heap + bytes(2 * place), v128.load(heap + bytes(2 * child)));
    place = child;
  }
  store<f64>(heap + bytes(2 * place), value);
  store<i32>(heap + bytes(2 * place), variable, 8);
}

/** Flags the `count` unflagged variables with the highest sign × gradient, among those that can move that way. */
function flagStrongest(state: usize, stride: i32, sign: f64, count: i32, flags: usize, heap: usize): void {
  const apart = bytes(stride);
  const bound = sign > 0 ? 2 * apart : apart;
  for (let t = 0; t < count; t++) store<f64>(heap + bytes(2 * t), -Infinity);
  for (let v = 0, at = state; v < stride; v++, at += 8) {
    const value = sign * load<f64>(at + 3 * apart);
    const isOpen = i32(load<f64>(at) !== load<f64>(at + bound)) & i32(indexAt(flags, v) === 0);
    if (isOpen & i32(value > load<f64>(heap))) admit(heap, count, value, v);
  }
  for (const end = heap + bytes(2 * count); heap < end; heap += 16) {
    if (load<f64>(heap) > -Infinity) store<i32>(flags + singleBytes(load<i32>(heap, 8)), 1);
  }
}

export function chooseViolators(state: usize, stride: i32, count: i32, flags: usize, scratch: usize): i32 {
  flagStrongest(state, stride, 1, count, flags, scratch);
  flagStrongest(state, stride, -1, count, flags, scratch);
  let chosen = 0;
  for (let v = 0; v < stride; v++) {
    const flag = indexAt(flags, v);
    store<i32>(flags + singleBytes(chosen), v);
    chosen += flag;
  }
  return chosen;
}

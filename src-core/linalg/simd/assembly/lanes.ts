// AssemblyScript. Addresses are bytes; lengths and strides count elements.

/** a × b + c, fused where the engine has relaxed SIMD. */
export function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f64x2.relaxed_madd(a, b, c);
  return f64x2.add(f64x2.mul(a, b), c);
}

/**
 * Never true, since the heap starts above 0. V8 schedules all of a block's loads first, and eight loads beside
 * eight sums spill a sum to the stack, which triples the time. A loop that may leave halfway keeps them apart.
 */
export function isSchedulingBreak(address: usize): bool {
  return address === 0;
}

export function bytes(doubles: i32): usize {
  return (<usize>doubles) << 3;
}

export function indexAt(indices: usize, position: i32): i32 {
  return load<i32>(indices + ((<usize>position) << 2));
}

export function multiplyAddSingle(a: v128, b: v128, c: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(a, b, c);
  return f32x4.add(f32x4.mul(a, b), c);
}

export function singleBytes(singles: i32): usize {
  return (<usize>singles) << 2;
}

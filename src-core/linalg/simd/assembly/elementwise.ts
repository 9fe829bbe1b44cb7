// Functions applied in place to every element of a block.
import { bytes, isSchedulingBreak, multiplyAdd } from './lanes';

// Constants are loaded from memory: V8 would rebuild a literal vector at each use.
/** 1.5 × 2⁵² + 1023: adding it rounds to a whole number and leaves a biased exponent in the low bits. */
const ROUNDER = memory.data<f64>([6755399441056767.0]);
/** Smaller powers of 2 become 0, which keeps slow subnormal numbers out of later products. */
const CUT_OFF = memory.data<f64>([-1000.0]);
/** 2ᶠ on [−½, ½] to 5e-16, lowest power first: 1 + f q(f), with q interpolated at ten Chebyshev nodes. */
const SERIES = memory.data<f64>([
  1.0, 0.6931471805599462, 0.24022650695910075, 0.05550410866465167, 0.009618129107618665,
  0.0013333558200794592, 0.00015403530424776529, 1.5252672924850737e-5, 1.3215451633221434e-6,
  1.0205905413765595e-7, 7.070977866508139e-9,
]);

/** cₖ + cₖ₊₁ f */
function termPair(k: usize, f: v128): v128 {
  return multiplyAdd(v128.load64_splat(SERIES + 8 * k + 8), f, v128.load64_splat(SERIES + 8 * k));
}

function wholePower(power: v128, rounder: v128, cutOff: v128): v128 {
  return v128.and(i64x2.shl(f64x2.add(power, rounder), 52), f64x2.ne(power, cutOff));
}

/** exp(x) = 2ᵏ 2ᶠ, with k whole. Two chains of dependent steps run side by side. */
export function exponential(block: usize, length: i32, factor: f64): void {
  const factors = f64x2.splat(factor * Math.LOG2E);
  const rounder = v128.load64_splat(ROUNDER);
  const cutOff = v128.load64_splat(CUT_OFF);
  for (const end = block + bytes(length); block < end; block += 32) {
    const left = f64x2.pmax(f64x2.mul(v128.load(block), factors), cutOff);
    const right = f64x2.pmax(f64x2.mul(v128.load(block, 16), factors), cutOff);
    const f = f64x2.sub(left, f64x2.nearest(left));
    const g = f64x2.sub(right, f64x2.nearest(right));
    const f2 = f64x2.mul(f, f);
    const g2 = f64x2.mul(g, g);
    let p = multiplyAdd(v128.load64_splat(SERIES, 80), f2, termPair(8, f));
    let q = multiplyAdd(v128.load64_splat(SERIES, 80), g2, termPair(8, g));
    p = multiplyAdd(p, f2, termPair(6, f));
    q = multiplyAdd(q, g2, termPair(6, g));
    if (isSchedulingBreak(block)) break;
    p = multiplyAdd(p, f2, termPair(4, f));
    q = multiplyAdd(q, g2, termPair(4, g));
    p = multiplyAdd(p, f2, termPair(2, f));
    q = multiplyAdd(q, g2, termPair(2, g));
    if (isSchedulingBreak(end)) break;
    p = multiplyAdd(p, f2, termPair(0, f));
    q = multiplyAdd(q, g2, termPair(0, g));
    v128.store(block, f64x2.mul(p, wholePower(left, rounder, cutOff)));
    v128.store(block, f64x2.mul(q, wholePower(right, rounder, cutOff)), 16);
  }
}

export function affinePower(block: usize, length: i32, factor: f64, offset: f64, exponent: i32): void {
  const factors = f64x2.splat(factor);
  const offsets = f64x2.splat(offset);
  const highestBit = 31 - clz(exponent);
  for (const end = block + bytes(length); block < end; block += 32) {
    const left = multiplyAdd(v128.load(block), factors, offsets);
    const right = multiplyAdd(v128.load(block, 16), factors, offsets);
    let leftPower = left;
    let rightPower = right;
    for (let bit = highestBit - 1; bit >= 0; bit--) {
      leftPower = f64x2.mul(leftPower, leftPower);
      rightPower = f64x2.mul(rightPower, rightPower);
      if ((exponent >> bit) & 1) {
        leftPower = f64x2.mul(leftPower, left);
        rightPower = f64x2.mul(rightPower, right);
      }
    }
    v128.store(block, leftPower);
    v128.store(block, rightPower, 16);
  }
}

/** P(|Z| ≤ z) = 2 φ(z) (z + z³/3 + z⁵/15 + …), whose terms are all positive. */
function centralShare(z: number): number {
  let [term, total] = [z, z];
  for (let odd = 3; term > Number.EPSILON * total; odd += 2) total += term *= (z * z) / odd;
  return Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2) * total;
}

/** How many standard deviations either side of the mean hold this share of a normal distribution: 1.96 for 0.95. */
export function deviationsFor(level: number): number {
  let [low, high] = [0, 9];
  for (let halving = 0; halving < 60; halving++) {
    const middle = (low + high) / 2;
    if (centralShare(middle) < level) low = middle;
    else high = middle;
  }
  return high;
}

/** The monomials x^α of total degree up to s, in order of degree: 1, x₁, x₂, x₁², x₁x₂, x₂², … */

/** C(d + s, s). */
export function monomialCount(width: number, degree: number): number {
  const [few, many] = [Math.min(width, degree), Math.max(width, degree)];
  let count = 1;
  for (let k = 1; k <= few && count < Infinity; k++) count = Math.round((count * (many + k)) / k);
  return count;
}

/** An earlier monomial times one coordinate, which is the last that it holds. */
export interface Monomial {
  parent: number;
  coordinate: number;
  /** Of that coordinate. */
  power: number;
  degree: number;
}

/** The first is the constant. */
export function listMonomials(width: number, degree: number): Monomial[] {
  const all: Monomial[] = [{ parent: 0, coordinate: 0, power: 0, degree: 0 }];
  for (let parent = 0; parent < all.length && all[parent].degree < degree; parent++) {
    const from = all[parent];
    for (let coordinate = from.coordinate; coordinate < width; coordinate++) {
      const power = coordinate === from.coordinate ? from.power + 1 : 1;
      all.push({ parent, coordinate, power, degree: from.degree + 1 });
    }
  }
  return all;
}

/** Writes out[0] × x^α × √(growth(1) ⋯ growth(|α|) / α!), a factor at a time, so that no factorial overflows. */
export function monomialWriter(list: Monomial[], growth: (degree: number) => number) {
  const steps = Float64Array.from(list, ({ degree, power }) => Math.sqrt(growth(degree) / power));
  return (x: Float64Array, out: Float64Array): void => {
    for (let j = 1; j < list.length; j++) out[j] = out[list[j].parent] * x[list[j].coordinate] * steps[j];
  };
}

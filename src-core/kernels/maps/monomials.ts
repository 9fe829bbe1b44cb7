// φ_α(x) = x^α √(γ^|α| c^(s − |α|) s! / (α! (s − |α|)!)) for |α| ≤ s, so that Φ(x)·Φ(z) = (γ x·z + c)^s
import { polynomial } from '../polynomial';
import { defineMap } from './feature-map';
import { listMonomials, monomialCount, monomialWriter } from './powers';

export const monomials = defineMap({
  name: 'monomials',
  label: 'Monomials',
  formula: 'k(x, z) = Φ(x)·Φ(z) = (γ x·z + c)ᵈ',
  tex: String.raw`\Phi(x) \cdot \Phi(z) = (\gamma\, x \cdot z + c)^d`,
  help: 'The polynomial kernel written out: every product of features up to a degree.',
  input: 'scaled',
  parameters: polynomial.parameters,
  overflowAdvice: polynomial.overflowAdvice,
  sizedBy: 'degree',
  size: (width, { degree }) => monomialCount(width, degree),
  mapper(width, { degree, gamma, c }) {
    const list = listMonomials(width, degree);
    const write = monomialWriter(list, (k) => gamma * (degree - k + 1));
    const constants = Float64Array.from(list, (monomial) => c ** ((degree - monomial.degree) / 2));
    return (x, out) => {
      out[0] = 1;
      write(x, out);
      for (let j = 0; j < out.length; j++) out[j] *= constants[j];
    };
  },
});

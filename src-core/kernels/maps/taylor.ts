// φ_α(x) = exp(−γ‖x‖²) x^α √((2γ)^|α| / α!) for |α| ≤ s,
// so that Φ(x)·Φ(z) = exp(−γ‖x‖² − γ‖z‖²) Σ (2γ x·z)ʲ / j! over j = 0, …, s
import { dot } from '../../linalg/vectors';
import { gaussian } from '../gaussian';
import { defineMap } from './feature-map';
import { listMonomials, monomialCount, monomialWriter } from './powers';

const HIGHEST_DEFAULT_DEGREE = 10;
const MOST_DEFAULT_FEATURES = 1000;

export const taylor = defineMap({
  name: 'taylor',
  label: 'Gaussian series',
  formula: 'k(x, z) = exp(−γ‖x‖² − γ‖z‖²) Σ (2γ x·z)ʲ / j!, j = 0…d',
  tex: String.raw`e^{-\gamma \lVert x \rVert^2 - \gamma \lVert z \rVert^2} \sum_{j=0}^{d} \frac{(2\gamma\, x \cdot z)^j}{j!}`,
  help: "The first terms of the Gaussian kernel's endless list of features.",
  input: 'scaled',
  parameters: [
    {
      name: 'degree',
      symbol: 'd',
      help: 'Where the series stops; higher is closer to the Gaussian kernel.',
      domain: 'non-negative-integer',
      range: [0, 30],
      log: false,
      default({ width }) {
        let degree = HIGHEST_DEFAULT_DEGREE;
        while (degree > 1 && monomialCount(width, degree) > MOST_DEFAULT_FEATURES) degree--;
        return degree;
      },
    },
    ...gaussian.parameters,
  ],
  sizedBy: 'degree',
  size: (width, { degree }) => monomialCount(width, degree),
  mapper(width, { degree, gamma }) {
    const write = monomialWriter(listMonomials(width, degree), () => 2 * gamma);
    return (x, out) => {
      out[0] = Math.exp(-gamma * dot(x, x));
      write(x, out);
    };
  },
});

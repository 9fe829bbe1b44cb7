import { expect, it } from 'vitest';
import { classProbabilities } from '@core/learners/probabilities';
import { fitSigmoid } from '@core/solvers/platt';
import recorded from './probabilities.json';

const casesOf = (kind) => recorded.cases.filter((one) => one.kind === kind);

it.each(casesOf('sigmoid'))('fits sigmoid %# as recorded, at any scale of the scores', (one) => {
  for (const scale of [1, 1e-8, 1e8]) {
    const { slope, offset } = fitSigmoid({
      scores: Float64Array.from(one.scores, (score) => score * scale),
      positive: Float64Array.from(one.positive),
      weights: Float64Array.from(one.weights),
    });
    expect(slope * scale).toBeCloseTo(one.slope, 4);
    expect(offset).toBeCloseTo(one.offset, 4);
  }
});

it.each(casesOf('coupling'))('couples pairs %# as the bordered system does', ({ scores, probabilities }) => {
  const sigmoids = scores.map(() => ({ slope: 2, offset: 0.25 }));
  const columns = scores.map((score) => Float64Array.of(score));
  const found = classProbabilities('one-vs-one', probabilities.length, { sigmoids }, columns);
  found.forEach(([probability], label) => expect(probability).toBeCloseTo(probabilities[label], 12));
});

import { expect, it } from 'vitest';
import { decide } from '@core/learners/decide';
import { createRandom } from '@core/runtime/random';

function decided(decision, classCount, scores) {
  const out = { values: new Float64Array(1), leads: new Float64Array(1) };
  decide(
    decision,
    classCount,
    scores.map((score) => Float64Array.of(score)),
    out,
  );
  return [out.values[0], out.leads[0]];
}

it('reads a positive score as the second class, and zero as the first', () => {
  expect([0.5, 0, -2].map((score) => decided('one-vs-one', 2, [score]))).toEqual([
    [1, 0.5],
    [0, 0],
    [0, 2],
  ]);
});

it('gives a tied vote to the earlier class', () => {
  expect(decided('one-vs-one', 3, [1, -1, 1])).toEqual([0, 1]);
  expect(decided('one-vs-rest', 3, [-1, 0.5, 0.5])).toEqual([1, 0]);
});

it("measures the winner's lead against its closest rival", () => {
  expect(decided('one-vs-one', 4, [9, 3, 9, 2, 9, -0.75])).toEqual([2, 0.75]);
  expect(decided('one-vs-rest', 3, [0, -1, 1])).toEqual([2, 0.5]);
});

it("makes a vote's lead the least move of the scores that changes the winner", () => {
  const random = createRandom(0);
  for (let trial = 0; trial < 100; trial++) {
    const scores = Array.from({ length: 6 }, random.normal);
    const [winner, lead] = decided('one-vs-one', 4, scores);
    const canChange = (move) =>
      Array.from({ length: 64 }, (_, signs) =>
        scores.map((score, i) => score + ((signs >> i) & 1 ? move : -move)),
      ).some((moved) => decided('one-vs-one', 4, moved)[0] !== winner);
    expect([canChange(0.999 * lead), canChange(1.001 * lead)]).toEqual([false, true]);
  }
});

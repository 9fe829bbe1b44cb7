import { expect, it } from 'vitest';
import { decide } from '@core/learners/decide';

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
  expect(decided('one-vs-one', 3, [1, -1, 1])).toEqual([0, 0]);
  expect(decided('one-vs-rest', 3, [-1, 0.5, 0.5])).toEqual([1, 0]);
});

it("measures the winner's lead against its closest rival", () => {
  expect(decided('one-vs-one', 4, [9, 3, 9, 2, 9, -0.75])).toEqual([2, 0.75]);
  expect(decided('one-vs-rest', 3, [0, -1, 1])).toEqual([2, 0.5]);
});

import { expect, test, vi } from 'vitest';
import { closeNumbers, sameLabels } from './agreement';
import { race } from './race';
import { markdown } from './report';

const bench = { peers: 'peers', threads: 2, repeats: 3, onceOver: 20 };

/** A program whose successive runs claim these times. */
const program = (times, answer) => async () => {
  const seconds = times.shift();
  return { seconds, wallSeconds: seconds + 1, peakBytes: 2 ** 20, answer: () => answer };
};

test('a race takes medians, runs a long peer once, and judges targets and answers', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const mercer = { 1: program([3, 3, 3], [1]), 2: program([9, 1, 2], [1]) };
  const result = await race(bench, {
    title: 'Job',
    mercer: (threads) => mercer[threads](),
    peers: { slow: program([30, 1, 1], [1]), wrong: program([3, 5, 4], [2]) },
    compare: closeNumbers('values', 1e-6),
    must: [{ times: 10, peer: 'slow' }],
    goal: [{ times: 3 }],
  });
  const text = markdown(bench, 'Machine.', [result]).replaceAll(/ +/g, ' ');
  expect(text).toContain(
    '| Job | 2 s | 3 s | 1 MiB | 1.5× | 10× slow: met (15×) | 3× the fastest: **missed** (2×) |',
  );
  expect(text).toContain('| slow | 30 s † | 1 MiB | 15× | values within');
  expect(text).toContain('| wrong | 4 s | 1 MiB | 2× | **MISMATCH**');
});

test('missing answers and NaN never agree', () => {
  const close = closeNumbers('values', 1e-6);
  for (const mine of [[1, NaN], [1, undefined], [1], []]) expect(close(mine, [1, 2]).agrees).toBe(false);
  expect(sameLabels(0.25)([...'aabb'], [...'aaba']).agrees).toBe(true);
  expect(sameLabels(0.25)([...'aabb'], [...'abba']).agrees).toBe(false);
  expect(sameLabels(0.25)([], []).agrees).toBe(false);
});

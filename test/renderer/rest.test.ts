import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { afterRest, holdSlider } from '../../src-renderer/fit/rest';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  holdSlider(false);
  vi.useRealTimers();
});

test.each([
  [false, 150],
  [true, 600],
])('with a slider held: %s, work starts after %i ms', (held, restMs) => {
  const work = vi.fn();
  holdSlider(held);
  afterRest(150, work);
  vi.advanceTimersByTime(restMs - 1);
  expect(work).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(work).toHaveBeenCalledOnce();
});

test('letting go starts the work that waits, once, unless it was cancelled', () => {
  const [kept, dropped] = [vi.fn(), vi.fn()];
  holdSlider(true);
  afterRest(150, kept);
  const cancel = afterRest(150, dropped);
  vi.advanceTimersByTime(200);
  cancel();
  holdSlider(false);
  expect(kept).toHaveBeenCalledOnce();
  vi.runAllTimers();
  expect(kept).toHaveBeenCalledOnce();
  expect(dropped).not.toHaveBeenCalled();
});

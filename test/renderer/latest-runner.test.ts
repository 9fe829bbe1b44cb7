import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LatestRunner } from '../../src-renderer/api/latest-runner';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function runnerTaking(milliseconds) {
  const [started, published] = [[], []];
  const runner = new LatestRunner(async (input, superseded) => {
    started.push(input);
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    if (!superseded()) published.push(input);
  }, 300);
  return { runner, started, published };
}

test('quick runs keep publishing during a drag, and skip all but the latest input', async () => {
  const { runner, published } = runnerTaking(35);
  for (let input = 0; input < 10; input++) {
    runner.submit(input);
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  expect(published).toEqual([0, 3, 6, 9]);
});

test('a slow run is superseded once patience runs out', async () => {
  const { runner, started, published } = runnerTaking(5000);
  runner.submit('old');
  runner.submit('new');
  await vi.advanceTimersByTimeAsync(299);
  expect(started).toEqual(['old']);
  await vi.advanceTimersByTimeAsync(1);
  expect(started).toEqual(['old', 'new']);
  await vi.runAllTimersAsync();
  expect(published).toEqual(['new']);
});

test('clearing drops the running and the waiting input', async () => {
  const { runner, started, published } = runnerTaking(50);
  runner.submit(1);
  runner.submit(2);
  runner.clear();
  await vi.runAllTimersAsync();
  expect([started, published]).toEqual([[1], []]);
});

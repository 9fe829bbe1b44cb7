import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Pool } from '../../../src-main/compute/pool';
import { bundle, scratchFolder } from '../../support/bundle';
import type { TestJobs } from './test-worker';

const folder = scratchFolder();
beforeAll(() => bundle(folder, { worker: 'test/main/compute/test-worker.ts' }));
afterEach(() => void vi.useRealTimers());

function openPool(threads = 2, file = 'worker.js') {
  const pool = new Pool<TestJobs>({ workerFile: join(folder, file), threads });
  onTestFinished(() => pool.close());
  return pool;
}

/** Starts a job that never ends by itself, and waits until it is running. */
async function occupy(pool, name = 'untilCancelled', input = null) {
  const controller = new AbortController();
  let ended;
  const thread = await new Promise((onPartial) => {
    ended = pool.run(name, input, { signal: controller.signal, onPartial }).catch((error) => error);
  });
  return { thread, ended, cancel: () => controller.abort() };
}

describe('parallel', () => {
  test('runs tasks on two threads at once, each serial and with half the budget', async () => {
    const { results, memoryBudget } = await openPool().run('onBoth', 'describe');
    expect(results[0].threadId).not.toBe(results[1].threadId);
    for (const result of results) {
      expect(result).toMatchObject({ threads: 1, memoryBudget: Math.floor(memoryBudget / 2) });
    }
  });

  test.each([1, 2, 4])('gives outputs in index order on %i threads', async (threads) => {
    const pool = openPool(threads);
    for (const count of [0, 1, 2, 5000]) {
      const squares = Array.from({ length: count }, (_, index) => (index + 1) ** 2);
      expect(await pool.run('squares', count)).toEqual({ outputs: squares, seen: squares });
    }
  });

  test('runs each index once, with its own input, over thousands of forks', async () => {
    expect(await openPool(4).run('manyForks', 10_000)).toBe('right');
  });

  test('lets a lone task fork again, and runs deeper forks inline', async () => {
    const pool = openPool();
    expect(await pool.run('nested', 1)).toEqual([{ threads: 2, squares: [0, 1, 4] }]);
    expect(await pool.run('nested', 2)).toEqual(Array(2).fill({ threads: 1, squares: [0, 1, 4] }));
  });

  test('shares views above 2 GiB of a memory that grew after the helper started', async () => {
    const { offset, values } = await openPool().run('highView', null);
    expect(offset).toBeGreaterThan(2 ** 31);
    expect(values).toEqual([11, 22]);
  });

  test('lets both threads grow the heap at once', async () => {
    expect((await openPool().run('onBoth', 'allocate')).results).toEqual([1, 2]);
  });
});

describe('failures', () => {
  test("a helper's error keeps its kind and message, and the team goes on", async () => {
    const pool = openPool();
    const thread = await pool.run('threadId', null);
    const failure = { kind: 'data', message: 'The helper met bad data.' };
    await expect(pool.run('onBoth', 'helperThrows')).rejects.toMatchObject(failure);
    expect(await pool.run('manyForks', 100)).toBe('right');
    expect(await pool.run('threadId', null)).toBe(thread);
  });

  test.each([1, 3])('the first failing index is the one reported on %i threads', async (threads) => {
    const pool = openPool(threads);
    if (threads > 1) await pool.run('onBoth', 'describe');
    await expect(pool.run('failFrom', 10)).rejects.toThrow('Index 10 failed.');
  });

  test('a fork does not throw while a helper is still at work', async () => {
    expect(await openPool().run('finishedBeforeThrow', null)).toBe(true);
  });

  test.each([
    ['leader', 'die', null],
    ['helper', 'onBoth', 'helperDies'],
  ])('a dead %s fails its own job only, and is replaced', async (_role, name, input) => {
    const pool = openPool();
    const bystander = await occupy(pool);
    await expect(pool.run(name, input)).rejects.toThrow(/stopped unexpectedly/);
    expect((await pool.run('onBoth', 'describe')).results).toHaveLength(2);
    bystander.cancel();
    expect((await bystander.ended).kind).toBe('cancelled');
  });

  test('a worker that cannot start fails the job instead of hanging it', async () => {
    await expect(openPool(2, 'absent.js').run('threadId', null)).rejects.toThrow(/stopped unexpectedly/);
  });

  test('an input or output that cannot cross threads fails the job', async () => {
    const pool = openPool();
    await expect(pool.run('threadId', () => {})).rejects.toMatchObject({ kind: 'internal' });
    await expect(pool.run('unclonable', null)).rejects.toMatchObject({ kind: 'internal' });
    expect(await pool.run('manyForks', 1)).toBe('right');
  });
});

describe('scheduling', () => {
  test('reports progress', async () => {
    const pool = openPool();
    const report = await new Promise((resolve) => {
      pool.run('untilCancelled', null, { onProgress: (...args) => resolve(args) }).catch(() => {});
    });
    expect(report).toEqual([0.5, 'Waiting']);
  });

  test('a job that heeds Cancel leaves its team to the next job', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const pool = openPool();
    const job = await occupy(pool);
    job.cancel();
    expect((await job.ended).kind).toBe('cancelled');
    expect(await pool.run('threadId', null)).toBe(job.thread);
  });

  test('a job that ignores Cancel is answered at once, and its thread is ended', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const pool = openPool();
    const beats = new Int32Array(new SharedArrayBuffer(4));
    const job = await occupy(pool, 'deaf', beats);
    job.cancel();
    expect((await job.ended).kind).toBe('cancelled');
    vi.advanceTimersByTime(150);
    expect(await pool.run('threadId', null)).not.toBe(job.thread);
    const last = Atomics.load(beats, 0);
    await delay(50);
    expect(Atomics.load(beats, 0)).toBe(last);
  });

  test('three jobs run at once; more queue, and can be cancelled there', async () => {
    const pool = openPool(1);
    const running = [await occupy(pool), await occupy(pool), await occupy(pool)];
    expect(new Set(running.map(({ thread }) => thread)).size).toBe(3);
    const controller = new AbortController();
    const dropped = pool.run('die', null, { signal: controller.signal });
    const queued = pool.run('threadId', null);
    expect(await Promise.race([queued, delay(100, 'waiting')])).toBe('waiting');
    controller.abort();
    await expect(dropped).rejects.toMatchObject({ kind: 'cancelled' });
    running[1].cancel();
    expect(await queued).toBeTypeOf('number');
  });

  test('an idle team is kept, unless its memory has grown large', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const pool = openPool();
    const first = await pool.run('threadId', null);
    vi.runAllTimers();
    expect(await pool.run('threadId', null)).toBe(first);
    await pool.run('highView', null);
    vi.runAllTimers();
    expect(await pool.run('threadId', null)).not.toBe(first);
  });

  test('closing cancels running and later jobs', async () => {
    const pool = openPool();
    const job = await occupy(pool);
    await pool.close();
    expect((await job.ended).kind).toBe('cancelled');
    await expect(pool.run('threadId', null)).rejects.toMatchObject({ kind: 'cancelled' });
  });
});

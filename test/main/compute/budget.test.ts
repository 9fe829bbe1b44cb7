import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { MODEST } from '../../../src-main/compute/budget';
import { Pool } from '../../../src-main/compute/pool';
import { bundle, scratchFolder } from '../../support/bundle';

const GIB = 2 ** 30;
const folder = scratchFolder();
beforeAll(() => bundle(folder, { worker: 'test/main/compute/test-worker.ts' }));

/** A machine of 8 GiB: 4 for all jobs, of which long ones have 3.5. A job's input is its demand, in GiB. */
function openPool(options = {}) {
  const demandOf = ({ input: { least = 0, most = least, urgent = false } }) => ({
    ...MODEST,
    leastBytes: least * GIB,
    mostBytes: most * GIB,
    urgent,
  });
  const workerFile = join(folder, 'worker.js');
  const pool = new Pool({ workerFile, threads: 1, memoryBytes: 8 * GIB, demandOf, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

async function occupy(pool, demand) {
  const controller = new AbortController();
  await new Promise((onPartial) => {
    pool.run('untilCancelled', demand, { signal: controller.signal, onPartial }).catch(() => {});
  });
  return () => controller.abort();
}

test('beside a large job, a cache shrinks and a job that needs more waits', async () => {
  const pool = openPool();
  const cancel = await occupy(pool, { least: 2.5 });
  const large = pool.run('budget', { least: 2 });
  expect(await pool.run('budget', { least: 0.1, most: 2 })).toBe(GIB);
  expect(await Promise.race([large, delay(50, 'waiting')])).toBe('waiting');
  cancel();
  expect(await large).toBe(Math.floor((8 * GIB) / 3));
});

test('an urgent job runs when long ones have all their teams and all their memory', async () => {
  const pool = openPool();
  await Promise.all([1.5, 1, 1].map((least) => occupy(pool, { least })));
  expect(await pool.run('budget', { least: 0.25, urgent: true })).toBe(GIB / 2);
});

test('the data that is held counts', async () => {
  expect(await openPool({ heldBytes: () => 2 * GIB }).run('budget', {})).toBe(1.5 * GIB);
});

test('an idle team gives up its grown memory to a job that needs it', async () => {
  const pool = openPool();
  const cancel = await occupy(pool, {});
  const grown = await pool.run('grow', { least: 2 });
  cancel();
  await vi.waitUntil(async () => (await pool.run('threadId', {})) !== grown);
  await occupy(pool, { least: 2.5 });
  expect(await pool.run('threadId', {})).not.toBe(grown);
});

test('a job is ended with a message before the process runs out of memory', async () => {
  const pool = openPool();
  const rss = vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(7.5 * GIB);
  onTestFinished(() => rss.mockRestore());
  await expect(pool.run('untilCancelled', {})).rejects.toThrow(/ran out of memory/);
  rss.mockRestore();
  expect(await pool.run('threadId', {})).toBeTypeOf('number');
});

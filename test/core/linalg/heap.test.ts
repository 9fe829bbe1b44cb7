import { expect, it } from 'vitest';
import { createSharedMemory, Heap } from '@core/linalg/heap';
import { addressOf } from '@core/linalg/packed';
import { compileSimd, createEngine } from '@core/linalg/simd/load';

it('gives two users of one memory separate blocks, and reuses what a scope frees', () => {
  const memory = createSharedMemory();
  const [first, second] = [new Heap(memory), new Heap(memory)];
  const freed = first.scope(() => {
    const [a, b] = [first.float64(100).fill(1), second.float64(100).fill(2)];
    expect([a[99], b[0]]).toEqual([1, 2]);
    return a.byteOffset;
  });
  expect(second.float64(101 + 8).byteOffset).toBeGreaterThan(freed);
  expect(second.float64(100).byteOffset).toBe(freed);
});

it('keeps earlier arrays valid as it grows, and computes above 2 GiB', () => {
  const { heap, simd } = createEngine(compileSimd());
  const low = heap.copyFloat64([1, 2, 3]);
  heap.float64(2 ** 28);
  const high = heap.copyFloat64([4, 5, 6]);
  expect(high.byteOffset).toBeGreaterThan(2 ** 31);
  simd.addScaled(1, addressOf(high), addressOf(low), 3);
  expect([...low]).toEqual([5, 7, 9]);
});

it('refuses a size that would wrap at 32 bits, and stays usable', () => {
  const heap = new Heap(createSharedMemory());
  expect(() => heap.float64(32_768 ** 2)).toThrow(/not enough memory/);
  expect(heap.float64(4)).toHaveLength(4);
});

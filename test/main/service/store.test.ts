import { expect, test } from 'vitest';
import { Store } from '../../../src-main/service/store';

const openStore = () =>
  new Store<number>({ prefix: 'item', maxItems: 3, maxBytes: 100, bytesOf: (size) => size, gone: 'Gone.' });

test('drops the least recently used item when there are too many', () => {
  const store = openStore();
  const [first, second, third] = [1, 2, 3].map((size) => store.add(size));
  store.get(first);
  store.add(4);
  expect(() => store.get(second)).toThrow('Gone.');
  expect([store.get(first), store.get(third)]).toEqual([1, 3]);
});

test('keeps within its bytes, but always holds the newest item', () => {
  const store = openStore();
  const small = store.add(10);
  const huge = store.add(500);
  expect(() => store.get(small)).toThrow('Gone.');
  expect(store.get(huge)).toBe(500);
});

test('a removed item frees its bytes, and its id is never used again', () => {
  const store = openStore();
  const kept = store.add(10);
  const removed = store.add(90);
  store.remove(removed);
  expect(store.add(90)).not.toBe(removed);
  expect(store.get(kept)).toBe(10);
});

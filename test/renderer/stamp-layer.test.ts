import { expect, test } from 'vitest';
import { inkOf, stampInk } from '../../src-renderer/charts/stamp-layer';

const square = (width, rgba) =>
  inkOf({ width, data: Uint8ClampedArray.from({ length: 4 * width ** 2 }, (_, i) => rgba[i % 4]) });

test('half-clear red over half-clear blue is source-over', () => {
  const pixels = new Uint32Array(1);
  stampInk(pixels, 1, square(1, [0, 0, 255, 128]), 0, 0);
  stampInk(pixels, 1, square(1, [255, 0, 0, 128]), 0, 0);
  [170, 0, 85, 192].forEach((value, channel) => {
    expect(Math.abs(new Uint8Array(pixels.buffer)[channel] - value)).toBeLessThanOrEqual(1);
  });
});

test('a mark at the edge is cut off, not wrapped round', () => {
  const pixels = new Uint32Array(9);
  stampInk(pixels, 3, square(2, [9, 9, 9, 255]), 2, -1);
  expect([...pixels].map((pixel) => Number(pixel > 0))).toEqual([0, 0, 1, 0, 0, 0, 0, 0, 0]);
});

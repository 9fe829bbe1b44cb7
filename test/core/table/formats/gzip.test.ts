import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { gunzipped } from '@core/table/formats/gzip';
import { read, series, sourceOf } from '../support';

const CSV = 'x,y\n1,a\n2,b\n';

test('members are joined, and an empty last one or padding changes nothing', () => {
  const members = [gzipSync('x,y\n1,'), gzipSync('a\n2,b\n')];
  for (const end of [Buffer.alloc(0), gzipSync(''), Buffer.alloc(3), Buffer.alloc(40_000)]) {
    const { cells, reading } = read(Buffer.concat([...members, end]));
    expect(cells).toEqual(read(CSV).cells);
    expect(reading).toMatchObject({ format: 'delimited', gzip: true });
  }
});

test('a file cut off anywhere, or with a changed checksum, is refused', () => {
  const first = gzipSync(CSV);
  const whole = Buffer.concat([first, gzipSync('3,c\n')]);
  for (let length = 2; length < whole.length; length++) {
    if (length !== first.length) expect(() => read(whole.subarray(0, length))).toThrow('cut off or damaged');
  }
  for (const at of [first.length - 6, whole.length - 6]) {
    expect(() => read(whole.map((byte, place) => (place === at ? byte ^ 1 : byte)))).toThrow('damaged');
  }
});

test('a file too large to keep is read at any place, forwards and back', () => {
  const block = Buffer.from(
    series(
      5000,
      (at) =>
        `${createHash('md5')
          .update(`${at % 50}`)
          .digest('hex')}\n`,
    ).join(''),
  );
  const source = gunzipped(sourceOf(Buffer.concat(new Array(420).fill(gzipSync(block)))));
  expect(source.size).toBe(420 * block.length);
  for (const member of [3, 20, 0]) {
    expect(block.equals(source.read(member * block.length, block.length))).toBe(true);
  }
});

test('a bomb is refused after a small part of it', () => {
  const bomb = sourceOf(Buffer.concat(new Array(1000).fill(gzipSync(Buffer.alloc(1e7, '0')))));
  let furthest = 0;
  const watched = (offset, length) => ((furthest = offset), bomb.read(offset, length));
  expect(() => gunzipped({ ...bomb, read: watched })).toThrow('more than 500 times its size');
  expect(furthest).toBeLessThan(bomb.size / 100);
});

test.each([
  [gzipSync(''), 'is empty'],
  [gzipSync(`${'a.csv'.padEnd(257, '\0')}ustar\0`), 'a tar archive'],
  ['BZh91AY&SY', 'bzip2'],
])('refusal %#', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

import { expect, test } from 'vitest';
import { createRandom } from '@core/runtime/random';
import { viewRows } from '@core/table/explore/view';
import { read, series } from '../support';

const { table } = read(
  'n,kind,day\n3,Pear,2021-03-01\nNA,plum,2021-01-15\n-1,,2021-02-01\n3,plum,\n10,fig,2020-12-31',
);
const filtered = (...filters) => [...viewRows(table, { filters })];
const sorted = (column, descending) => [...viewRows(table, { filters: [], sort: { column, descending } })];

test('sorting keeps ties in file order and missing cells last, in both directions', () => {
  expect(sorted('n', false)).toEqual([2, 0, 3, 4, 1]);
  expect(sorted('n', true)).toEqual([4, 0, 3, 2, 1]);
  expect(sorted('kind', true)).toEqual([1, 3, 4, 0, 2]);
  expect(sorted('day', false)).toEqual([4, 1, 2, 0, 3]);
});

test('sorting agrees with the language’s own stable sort', () => {
  const random = createRandom(3);
  const values = Float64Array.from(series(2000, () => Math.round(20 * random.normal())));
  const numbers = { name: 't', rows: 2000, columns: [{ name: 'x', type: 'number', values }] };
  expect([...viewRows(numbers, { filters: [], sort: { column: 'x', descending: true } })]).toEqual(
    series(2000, (row) => row).sort((a, b) => values[b] - values[a]),
  );
});

test('filters take ranges, levels, text and missing cells, and must all hold', () => {
  expect(filtered({ column: 'n', min: -1, max: 3 })).toEqual([0, 2, 3]);
  expect(filtered({ column: 'day', min: Date.UTC(2021, 1, 1) / 86_400_000 })).toEqual([0, 2]);
  expect(filtered({ column: 'kind', levels: ['fig', 'Pear'] })).toEqual([0, 4]);
  expect(filtered({ column: 'kind', contains: 'P' })).toEqual([0, 1, 3]);
  expect(filtered({ column: 'kind', missing: 'only' })).toEqual([2]);
  expect(filtered({ column: 'n', missing: 'none' }, { column: 'kind', levels: ['plum'] })).toEqual([3]);
  expect(filtered({ column: 'n' })).toHaveLength(5);
});

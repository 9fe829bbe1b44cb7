import { expect, test } from 'vitest';
import { read, records } from './support';

const FILE = '# three rows\n+1 1:0.5 3:-2e1 \r\n-1 2:7 # a remark\n\n-1\n';

test('the label is the target, and features left out are zeros', () => {
  expect(read(FILE)).toMatchObject({
    names: ['label', 'feature_1', 'feature_2', 'feature_3'],
    target: 'label',
    cells: [
      ['1', '0.5', '0', '-20'],
      ['-1', '0', '7', '0'],
      ['-1', '0', '0', '0'],
    ],
    warnings: [],
  });
  expect(records(FILE)[1]).toEqual(['+1', '0.5', '0', '-2e1']);
});

test("a model's features that the file never mentions are zeros too", () => {
  const { names, cells } = read('1 1:4\n', {
    types: { feature_1: 'number', feature_2: 'number', age: 'number' },
  });
  expect([names, cells]).toEqual([['label', 'feature_1', 'feature_2'], [['1', '4', '0']]]);
});

test('features may count from 0', () => {
  expect(read('1 0:4 1:5\n').names).toEqual(['label', 'feature_0', 'feature_1']);
});

test('a table of times is not taken for it', () => {
  expect(read('day time\n1 10:30\n2 11:45\n3 12:00\n').names).toEqual(['day', 'time']);
});

test.each([
  ['1 1:2 7', 'line 4: "7" is not index:value'],
  ['1 1:2 1:3', 'line 4: feature 1 is given twice'],
  ['1:2 2:3', 'line 4: the label is missing'],
  ['1 999999999:1', 'more than 100,000 columns'],
])('%s is refused', (line, message) => {
  expect(() => read(`1 1:1\n0 1:2\n1 1:3\n${line}\n`)).toThrow(message);
});

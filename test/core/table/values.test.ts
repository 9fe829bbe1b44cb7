import { describe, expect, test } from 'vitest';
import { read, readColumn, series } from './support';

describe('numbers', () => {
  test.each([
    [
      ['1e-3', '+2', '−4', '.5', '5.', '-0'],
      [0.001, 2, -4, 0.5, 5, 0],
    ],
    [
      ['1,250,000.50', '990,000', '12,34,567'],
      [1250000.5, 990000, 1234567],
    ],
    [
      ['1.250.000,5', '990.000', '1,5E2'],
      [1250000.5, 990000, 150],
    ],
    [
      ['1 250,5', '2\u00a0000'],
      [1250.5, 2000],
    ],
    [
      ["1'250.5", '１２'],
      [1250.5, 12],
    ],
    [
      ['0,512', '1,204'],
      [0.512, 1.204],
    ],
    [
      ['$1,200.50', '-$3', '($4.25)', '7-'],
      [1200.5, -3, -4.25, -7],
    ],
    [
      ['12,5 %', '3 €'],
      [12.5, 3],
    ],
    [
      ['007', '1.5'],
      [7, 1.5],
    ],
  ])('%j', (cells, values) => {
    expect(readColumn(cells)).toMatchObject({ type: 'number', cells: values.map(String) });
  });

  test.each(['0x10', '1,2,3', '1.2.3', '12abc', 'Infinity', '1e999', '--5', '(5'])(
    '%s is no number',
    (cell) => {
      const column = readColumn(['1.5', '2', cell, '4', '5']);
      expect(column.cells).toEqual(['1.5', '2', null, '4', '5']);
      expect(column.notices).toContain(`"${cell}" on line 4`);
    },
  );

  test('1,234 follows the delimiter and says so', () => {
    const [comma, semicolon] = [',', ';'].map((delimiter) => readColumn(['1,234', '5'], { delimiter }));
    expect([comma.max, semicolon.min]).toEqual([1234, 1.234]);
    expect(comma.notices).toContain('read as 1234, but could mean 1.234');
    expect(semicolon.notices).toContain('read as 1.234, but could mean 1234');
  });

  test('1.234 is a thousand only beside decimal commas', () => {
    expect(read('a;b\n1.234;0,5\n').cells).toEqual([['1234', '0.5']]);
    expect(read('a,b\n1.234,2\n')).toMatchObject({ cells: [['1.234', '2']], warnings: [] });
  });

  test('classes keep their spelling', () => {
    expect([...read('x,y\n1,+1\n2,-1.0\n').table.columns[1].spellings]).toEqual([
      [1, '+1'],
      [-1, '-1.0'],
    ]);
  });
});

describe('a cell far down still decides its column', () => {
  const many = series(3000, (at) => String(at + 1));

  test('a decimal comma', () => {
    expect(readColumn([...many, '0,5'])).toMatchObject({ type: 'number', min: 0.5, max: 3000, missing: 0 });
  });

  test('a leading zero', () => {
    expect(readColumn([...many, '0123']).cells.slice(-2)).toEqual(['3000', '0123']);
  });

  test('words', () => {
    const column = readColumn([...many, ...many.map((cell) => `w${cell}`)]);
    expect([column.type, column.missing, column.cells[7]]).toEqual(['text', 0, '8']);
  });

  test('one bad cell is named', () => {
    const column = readColumn([...many, 'oops', 'null']);
    expect(column).toMatchObject({ type: 'number', missing: 2 });
    expect(column.notices).toContain('"oops" on line 3002');
  });
});

describe('missing values and levels', () => {
  test('None is missing among numbers and a level among words', () => {
    expect(readColumn(['1', 'None', '-', 'NA', '']).missing).toBe(4);
    const column = readColumn(['Mild', 'None', '-', 'NA', '?', '#N/A', 'NaN', '']);
    expect(column).toMatchObject({ levels: ['-', 'Mild', 'None'], missing: 5 });
    expect(column.notices).toContain('"NA", "?"');
  });

  test.each([
    [
      ['TRUE', 'true', 'true', 'False'],
      ['False', 'true'],
    ],
    [
      ['010', '9', '007'],
      ['007', '9', '010'],
    ],
    [
      ['b', '😀', 'B', 'ｚ'],
      ['B', 'b', 'ｚ', '😀'],
    ],
    [['e\u0301', 'é', 'é'], ['é']],
    [
      [...series(40, (at) => String(at % 3)), '3+', '3+', '3+'],
      ['0', '1', '2', '3+'],
    ],
  ])('levels %#', (cells, levels) => {
    expect(readColumn(cells)).toMatchObject({ type: 'category', levels, missing: 0 });
  });

  test('numbers with many bad cells are never silently levels', () => {
    expect(readColumn(['1', '2', '3', 'x', 'y']).notices).toContain('"x" on line 5');
  });
});

describe('dates', () => {
  test.each([
    [
      ['2020-02-29', '2021/3/4', '1958-03'],
      ['2020-02-29', '2021-03-04', '1958-03-01'],
    ],
    [
      ['2021-03-04T10:30:00+02:00', '2021-03-04 1:05 PM'],
      ['2021-03-04 08:30:00', '2021-03-04 13:05:00'],
    ],
    [
      ['03/04/2021', '25/04/2021'],
      ['2021-04-03', '2021-04-25'],
    ],
    [
      ['03/04/2021', '04/25/21'],
      ['2021-03-04', '2021-04-25'],
    ],
    [
      ['4 Mar 2021', 'March 5, 2021'],
      ['2021-03-04', '2021-03-05'],
    ],
  ])('%j', (cells, dates) => {
    expect(readColumn(cells)).toMatchObject({ type: 'date', cells: dates, notices: '' });
  });

  test('are days since 1970, and must exist', () => {
    const column = readColumn(['1970-01-02', '1971-01-01', '2021-02-29', '1969-12-31']);
    expect(column).toMatchObject({ min: -1, max: 365, missing: 1 });
  });

  test('03/04/2021 says what was assumed', () => {
    expect(readColumn(['03/04/2021']).notices).toContain('2021-03-04, but could mean 2021-04-03');
  });
});

describe('saved types', () => {
  test('a category keeps its cells, and a number its value', () => {
    expect(readColumn(['1.0', '2', 'NA'], { type: 'category' }).cells).toEqual(['1.0', '2', null]);
    expect(readColumn(['007', 'None'], { type: 'number' }).cells).toEqual(['7', null]);
    expect(readColumn(['', '-'], { type: 'number' })).toMatchObject({ type: 'number', missing: 2 });
  });

  test('a bad number is named by line: in a warning if there are few, otherwise in an error', () => {
    expect(readColumn(['1', '2', '3', 'x'], { type: 'number' }).notices).toContain('"x" on line 5');
    expect(() => readColumn(['1', 'x'], { type: 'number' })).toThrow(
      'must hold numbers, but has "x" on line 3',
    );
  });

  test('a column may be called constructor', () => {
    expect(read('constructor,__proto__\na,1\n', { types: {} }).types).toEqual(['category', 'number']);
  });
});

describe('the summary', () => {
  test.each([
    ['PassengerId', (at) => at + 1, 'identifier'],
    ['sample_id', (at) => `s${at}`, 'identifier'],
    ['Unnamed: 0', (at) => at, 'identifier'],
    ['group_id', (at) => at % 5, undefined],
    ['year', (at) => 1947 + at, undefined],
    ['humid', (at) => at, undefined],
    ['index', (at) => 1.3 + at / 100, undefined],
    ['review', (at) => `thought number ${at}`, 'free text'],
    ['unused', () => '', 'no values'],
  ])('role of %s', (name, cell, leftOut) => {
    const result = read([`${name},y`, ...series(30, (at) => `${cell(at)},${at}`)].join('\n'));
    expect([result.columns[0].leftOut, result.target]).toEqual([leftOut, 'y']);
  });

  test('histograms count every cell that is present', () => {
    const { histogram, distinct } = readColumn(['0', '0', '5', '10', '']);
    expect([histogram.length, histogram[0], histogram[10], histogram[19], distinct]).toEqual([
      20, 2, 1, 1, 3,
    ]);
    expect(readColumn(['3', '3']).histogram).toEqual([2]);
    expect(readColumn(['b', 'a', 'b']).histogram).toEqual([1, 2]);
  });

  test('columns are in shared memory', () => {
    const [numbers, levels] = read('x,y\n1,a\n').table.columns;
    for (const array of [numbers.values, levels.codes])
      expect(array.buffer).toBeInstanceOf(SharedArrayBuffer);
  });
});

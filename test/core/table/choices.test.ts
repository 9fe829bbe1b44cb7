import { describe, expect, test } from 'vitest';
import { readLike } from '@core/table/read';
import { read, series } from './support';

const lines = (...all) => `${all.join('\n')}\n`;
const column = (result, at) => result.cells.map((row) => row[at]);
const CLEAN = lines('x,day,kind', '1.5,2021-03-04,a', '2.125,2021-03-05,b', '3,2021-03-06,a');
const COUNTRIES = lines('country,x', 'DE,1', 'NA,2', 'FR,NA', 'ZA,4', '?,5');

test('the reading of a clean file has no doubts', () => {
  expect(read(CLEAN).reading).toEqual({
    format: 'delimited',
    encoding: 'utf-8',
    delimiter: ',',
    header: true,
    skip: 0,
    decimal: '.',
    missing: ['NA', '#N/A', 'NaN', '?'],
    doubts: [],
  });
});

test('the reading tells what was used, and as choices gives the same table', () => {
  const text = lines('sep=;', 'Größen', '', 'x;day;price', '1,5;13/04/2021;5 \x80', '2,5;03/04/2021;6 \x80');
  const bytes = Buffer.from(text, 'latin1');
  const guessed = read(bytes);
  const choices = {
    encoding: 'windows-1252',
    delimiter: ';',
    header: true,
    skip: 3,
    decimal: ',',
    dateOrder: 'day-first',
  };
  expect(guessed.reading).toMatchObject({ ...choices, doubts: [] });
  expect(guessed.cells[1]).toEqual(['2.5', '2021-04-03', '6']);
  expect(read(bytes, { choices })).toMatchObject({ cells: guessed.cells, choices });
});

describe('doubts', () => {
  test.each([
    ['thousands', lines('k,v', 'a,"1,234"', 'b,"2,500"'), 1, '1234', '1.234'],
    ['decimals', lines('k;v', 'a;1,234', 'b;2,500'), 1, '1.234', '1234'],
    ['dates', lines('k,v', 'a,03/04/2021', 'b,05/06/2021'), 1, '2021-03-04', '2021-04-03'],
    ['a code', lines('x,country', '1,NA', '2,DE', '3,FR'), 1, null, 'NA'],
    ['no names', lines('1,2', '3,4', '5,6'), 0, '1', '3'],
    ['numbers as names', lines('2019,2020', '3,4', '5,6', '4,5', '6,3'), 0, '3', '2019'],
  ])('%s: the other reading settles it', (_, text, at, assumed, other) => {
    const first = read(text);
    expect(first.cells[0][at]).toBe(assumed);
    expect(first.reading.doubts).toHaveLength(1);
    const [doubt] = first.reading.doubts;
    expect(first.warnings).toContain(doubt.message);
    const second = read(text, { choices: doubt.other.choices });
    expect(second.cells[0][at]).toBe(other);
    expect(second.reading.doubts).toEqual([]);
  });

  test.each([
    ['a later cell', lines('k,v', 'a,03/04/2021', 'b,03/25/2021')],
    ['another column', lines('u,v', '1.5,"1,234"', '2.5,"2,500"')],
    ['NA among words', lines('x,sex', '1,male', '2,NA', '3,female')],
    ["pandas' numbered names", lines(',0,1', '0,1.5,2.5', '1,2.5,3.5', '2,0.5,1.5')],
    ['names over words', lines('colour,size', 'red,big', 'blue,small', 'red,small')],
  ])('none with %s', (_, text) => expect(read(text).reading.doubts).toEqual([]));

  test('a long column is judged by all of its cells', () => {
    const whole = series(1500, (at) => `k;${at}`);
    const late = read(lines('k;v', ...whole, 'k;1,234'));
    expect(late.cells.at(-1)[1]).toBe('1.234');
    expect(late.reading.doubts[0].message).toContain('line 1502');
    const grouped = series(1500, (at) => `k\t${1 + (at % 9)},${100 + (at % 899)}`);
    expect(read(lines('k\tv', ...grouped, 'k\t1,234.5')).reading.doubts).toEqual([]);
  });
});

describe('choices', () => {
  test('a delimiter decides between two that fit', () => {
    const text = lines('a;b,c', 'p;q,r', 's;t,u');
    expect(read(text).names).toEqual(['a', 'b,c']);
    expect(read(text, { choices: { delimiter: ',' } }).names).toEqual(['a;b', 'c']);
    expect(read(lines('p q', 'a b', 'c d'), { choices: { delimiter: ' ' } }).names).toEqual(['p', 'q']);
  });

  test('skipping passes over another table, however long, and lines keep their numbers', () => {
    const text = lines(...series(400, (at) => `${at};1;2`), 'x,y', '1,2', '2,3', '3,4', '4,oops');
    const result = read(text, { choices: { skip: 400 } });
    expect(result).toMatchObject({ names: ['x', 'y'], rows: 4 });
    expect(result.notices).toContain('"oops" on line 405');
  });

  test('words for missing replace the usual ones among levels, and may be numbers', () => {
    const result = read(COUNTRIES, { choices: { missing: ['ZA', '5'] } });
    expect(column(result, 0)).toEqual(['DE', 'NA', 'FR', null, '?']);
    expect(column(result, 1)).toEqual(['1', '2', null, '4', null]);
    const long = lines('k,v', ...series(1500, (at) => `k,${at}.5`), 'k,-999.0', 'k,-999');
    expect(read(long, { choices: { missing: ['-999'] } }).columns[1]).toMatchObject({ min: 0.5, missing: 2 });
  });

  test('a type turns mostly text into numbers, or numbers into a category', () => {
    const text = lines('dose,site', 'low,10', '2.5,2', 'high,10', 'trace,2');
    const result = read(text, { choices: { types: { dose: 'number', site: 'category' } } });
    expect(column(result, 0)).toEqual([null, '2.5', null, null]);
    expect(result.notices).toContain('"low" on line 2, "high" on line 4, "trace" on line 5');
    expect(result.columns[1].levels).toEqual(['2', '10']);
  });

  test('a test file takes the choices about values, but finds its own layout', () => {
    const choices = { delimiter: ',', missing: [], decimal: ',', types: { id: 'category' } };
    const { table } = read(lines('id,country,x', '1,NA,"1,234"', '2,DE,"2,5"'), { choices });
    expect(read(lines('country\tx', 'NA\t3,125', 'DE\t1,000'), readLike(table)).cells[0]).toEqual([
      'NA',
      '3.125',
    ]);
  });
});

describe('wrong choices', () => {
  const latin = Buffer.from(lines('a,b', 'é,1'), 'latin1');
  test.each([
    [CLEAN, { delimiter: ';' }, /at semicolons.*does at commas/],
    [lines('a;b', '1,5;2', '2,5;3', '3,5;4'), { delimiter: ',' }, /at commas.*does at semicolons/],
    [CLEAN, { encoding: 'utf-16le' }, /not written in UTF-16LE/],
    [Buffer.from(CLEAN, 'utf16le'), { encoding: 'utf-16be' }, /It is UTF-16LE/],
    [latin, { encoding: 'utf-8' }, /not written in UTF-8/],
    [CLEAN, { skip: 9 }, /nothing left after skipping 9 lines/],
    [`Results\n${CLEAN}`, { skip: 0 }, /line 2: there are 3 fields/],
    [CLEAN, { types: { mass: 'number' } }, /no column "mass"/],
    [CLEAN, { types: { kind: 'number' } }, /"kind" must hold numbers, but has "a" on line 2/],
  ])('refusal %#', (text, choices, message) => expect(() => read(text, { choices })).toThrow(message));

  test('a notation that a column contradicts is not forced on it', () => {
    const text = lines('x,day', '1.5,25/03/2021', '2.125,26/03/2021');
    const result = read(text, { choices: { decimal: ',', dateOrder: 'month-first' } });
    expect(result.cells[1]).toEqual(['2.125', '2021-03-26']);
    expect(result.notices).toContain('"1.5" (line 2) cannot be read with a decimal comma');
    expect(result.notices).toContain('cannot be read with the month first');
  });

  test('UTF-8 read as Windows-1252 is pointed out', () => {
    const { notices } = read(lines('a,b', 'é,1'), { choices: { encoding: 'windows-1252' } });
    expect(notices).toContain('looks like UTF-8');
  });
});

test.each([
  [lines('1,5   2,5', '3,5   4,5'), ['1.5', '2.5']],
  [lines('Site 1,5', 'Site 2,7'), ['Site 1', '5']],
  [lines('x  y  tag', '1  2  a,b', '3  4  c;d'), ['1', '2', 'a,b']],
])('spaces and commas are told apart in %j', (text, first) => expect(read(text).cells[0]).toEqual(first));

test('labels before free text are the target', () => {
  const text = lines(
    'label,message',
    ...series(30, (at) => `${at % 2 ? 'ham' : 'spam'},message number ${at}`),
  );
  expect(read(text).target).toBe('label');
});

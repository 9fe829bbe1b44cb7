import { expect, test } from 'vitest';
import { read } from '../support';

const HEAD = `% A comment
@RELATION 'two words'

@attribute 'dry mass' REAL % grams
@Attribute grade{1, 2, '3 +'}
@attribute note string
@attribute seen date "dd/MM/yyyy HH:mm"
@DATA
`;

test('declared types stand, with quotes, comments and missing values', () => {
  const { names, types, cells, reading, target } = read(
    `${HEAD}1.234, 1, 'it\\'s, 5% {ok}', "03/04/2021 09:30" % why\n% between\n?,2,007,?\n-1e3\t2  "x"  '31/12/1999 00:00'\n`,
    { choices: { decimal: ',' } },
  );
  expect(names).toEqual(['dry mass', 'grade', 'note', 'seen']);
  expect(types).toEqual(['number', 'category', 'text', 'date']);
  expect(cells).toEqual([
    ['1.234', '1', "it's, 5% {ok}", '2021-04-03 09:30:00'],
    [null, '2', '007', null],
    ['-1000', '2', 'x', '1999-12-31'],
  ]);
  expect([reading.format, target]).toEqual(['arff', 'seen']);
});

test('a sparse row leaves out zeros and first levels, and weights are ignored aloud', () => {
  const { cells, notices } = read(`${HEAD}{1 '3 +', 3 ?}, {2.5}\n{0 4,2 hi}\n{}\n`);
  expect(cells.map(String)).toEqual(['0,3 +,,', '4,1,hi,1970-01-01', '0,1,,1970-01-01']);
  expect(notices).toContain('Ignored the weights of 1 row (line 9)');
});

test.each([
  ['', '2001-04-03T12:12:12', '2001-04-03 12:12:12'],
  ['', '2001-04-03', '2001-04-03'],
  ['yyyyMMdd', '20010403', '2001-04-03'],
  ['"MMM d, yyyy h:mm a Z"', "'Apr 3, 2001 1:05 PM +0100'", '2001-04-03 12:05:00'],
])('the date pattern %s', (pattern, value, iso) => {
  expect(read(`@relation r\n@attribute t date ${pattern}\n@data\n${value}`).cells).toEqual([[iso]]);
});

test('is recognised under any length of comment', () => {
  expect(read(`${'% note\n'.repeat(2000)}${HEAD}1,1,a,?`).rows).toBe(1);
});

test.each([
  [`${HEAD}1,1,a`, 'line 9: the row has 3 values, but the file declares 4 attributes'],
  [`${HEAD}1,1,a,?\nx,1,a,?`, 'line 10: "dry mass" must be a number, but is "x"'],
  [`${HEAD}1,4,a,?`, 'line 9: "grade" must be one of "1", "2", "3 +", but is "4"'],
  [`${HEAD}1,1,a,'31/02/2021 00:00'`, 'line 9: "seen" must be a date'],
  [`${HEAD}1,1,'a,?`, "line 9: a quote (') is not closed"],
  [`${HEAD}{4 1}`, 'line 9: "4 1" is not an index from 0 to 3'],
  [`${HEAD}{0 1, 0 2}`, 'line 9: index 0 is given twice'],
  [`${HEAD}{0 1`, 'line 9: a sparse row must end with }'],
  [HEAD, 'no rows'],
  ['@relation r\n@attribute bag relational\n', 'line 2: the attribute "bag" has the type "relational"'],
  ['@relation r\n@attribute a {x,y\n', 'line 2: the values of "a" do not end with }'],
  ['@relation r\n@attribute a real\n1\n', 'line 3: an ARFF file needs @attribute or @data'],
  ['@relation r\n@attribute a real\n', 'no @data line'],
])('refusal %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

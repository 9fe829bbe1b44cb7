import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MercerError } from '@core/runtime/errors';
import { cellText } from '@core/table/cells';
import { readTable } from '@core/table/read';
import { read, records, sourceOf } from '../support';
import { arff, workbook, zipOf } from './writers';

const number = fc.oneof(
  fc.constant(0),
  fc.integer(),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
  fc.integer({ min: -99999, max: 99999 }).map((thousandths) => thousandths / 1000),
);
const word = fc
  .array(fc.constantFrom(...'aé😀,\'"\\%{}<& 1\n'), { maxLength: 6 })
  .map((all) => `w${all.join('')}z`);
const tableOf = (...cells) => fc.array(fc.tuple(...cells), { minLength: 1, maxLength: 10 });
const mixed = tableOf(number, fc.option(word), fc.option(number), word);
const NAMES = ['x', 'a note', 'y', 'kind'];

/** Plain or in two gzip members, and handed over a few bytes at a time. */
const delivery = fc.record({
  split: fc.option(fc.nat(200), { freq: 2 }),
  chunk: fc.integer({ min: 4, max: 90 }),
});

function expectBack(content, { split, chunk }, names, rows) {
  const bytes = Buffer.from(content);
  const members =
    split === null ? [bytes] : [bytes.subarray(0, split), bytes.subarray(split)].map((b) => gzipSync(b));
  const whole = sourceOf(Buffer.concat(members));
  const { table } = readTable({ ...whole, read: (at, length) => whole.read(at, Math.min(length, chunk)) });
  const cell = (column, row) => {
    const text = cellText(column, row);
    return column.type === 'number' && text !== null ? column.values[row] : text;
  };
  expect(table.columns.map(({ name }) => name)).toEqual(names);
  expect(Array.from({ length: table.rows }, (_, row) => table.columns.map((c) => cell(c, row)))).toEqual(
    rows,
  );
}

const check = (property, numRuns = 200) => fc.assert(property, { seed: 5, numRuns });

test('a random table reads back from a workbook, wherever it stands', () => {
  const place = fc.record({ top: fc.nat(5), left: fc.nat(5), shares: fc.boolean() });
  check(
    fc.property(mixed, place, delivery, (rows, at, how) =>
      expectBack(workbook([NAMES, ...rows], at), how, NAMES, rows),
    ),
  );
});

test('a random table reads back from dense and sparse ARFF', () => {
  const types = ['numeric', 'string', 'real', 'nominal'];
  check(
    fc.property(mixed, fc.boolean(), delivery, (rows, sparse, how) =>
      expectBack(arff([NAMES, ...rows], types, sparse), how, NAMES, rows),
    ),
  );
});

test("a random table reads back from LIBSVM's format and from CSV", () => {
  const names = ['label', 'feature_1', 'feature_2', 'feature_3'];
  const line = ([label, ...values]) =>
    [label, ...values.flatMap((value, at) => (value === 0 && at < 2 ? [] : `${at + 1}:${value}`))].join(' ');
  check(
    fc.property(tableOf(number, number, number, number), delivery, (rows, how) => {
      expectBack(rows.map(line).join('\n'), how, names, rows);
      expectBack([names, ...rows].join('\n'), how, names, rows);
    }),
  );
});

function expectTableOrMessage(content) {
  try {
    expect(read(content).rows).toBe(records(content).length - 1);
  } catch (error) {
    if (!(error instanceof MercerError)) throw error;
  }
}

/** Changes to a list: at a place, some items give way to one of `units`. */
const edits = (units) =>
  fc.array(fc.tuple(fc.noBias(fc.nat(99_999)), fc.nat(2), fc.constantFrom(...units)), {
    minLength: 1,
    maxLength: 3,
  });
function edited(items, changes) {
  const copy = [...items];
  for (const [at, length, unit] of changes) copy.splice(at % copy.length, length, unit);
  return copy;
}
const NUMBERS = ['', '0', '-1', '1.5', '1e999', '99999999999999999999', 'NaN'];

test.each([
  [
    'ARFF',
    "@relation r\n@attribute a real\n@attribute 'b c' {x,y}\n@attribute d date yyyy-MM\n@attribute s string\n@data\n1,x,2020-01,'q'\n{0 2,1 y},{3}\n",
    [...'{}\'",%?\\\n (', '@data', '@attribute', 'date', 'yyyy', 'MMM', 'constructor'],
  ],
  ['LIBSVM', '+1 1:0.5 3:2 # note\n-1 qid:2 2:1e-3\n2 1:4 2:5\n', [...': \n#,', 'qid:', 'x', '12']],
])('damaged %s gives a table or a message', (_, text, units) => {
  const words = text.split(/\b|(?=\W)/);
  check(
    fc.property(edits([...units, ...NUMBERS]), (changes) =>
      expectTableOrMessage(edited(words, changes).join('')),
    ),
    1000,
  );
});

const fixture = (name) => readFileSync(new URL(`../../../fixtures/workbooks/${name}.xlsx`, import.meta.url));

test.each(['cells', 'report'])('%s.xlsx with other values in its XML gives a table or a message', (name) => {
  const parts = Object.entries(unzipSync(fixture(name)))
    .filter(([path]) => /^xl\/(?!theme)/.test(path))
    .map(([path, bytes]) => [path, strFromU8(bytes)]);
  const units = [
    ...NUMBERS,
    's',
    'b',
    'd',
    'e',
    'XFD9',
    'A1',
    'hidden',
    '../..',
    '[h]',
    '#',
    'Total',
    'length',
    '<',
  ];
  const property = fc.property(fc.constantFrom(...parts), edits(units), ([path, xml], changes) => {
    // Every other piece is an attribute's value or an element's text, so most results are still XML.
    const pieces = xml.split(/((?<==")[^"]*|(?<=>)[^<]+)/);
    for (const [at, , unit] of changes) pieces[(2 * at + 1) % (pieces.length - 1)] = unit;
    expectTableOrMessage(zipOf({ ...Object.fromEntries(parts), [path]: pieces.join('') }, 0));
  });
  check(property, 250);
});

test.each([
  ['workbook', fixture('zip64')],
  ['gzip file', gzipSync('x,y\n1,a\n2,b\n'.repeat(9))],
])('a %s with changed bytes gives a table or a message', (_, bytes) => {
  const property = fc.property(edits([0, 1, 8, 127, 255]), (changes) => {
    const copy = Uint8Array.from(bytes);
    for (const [at, , byte] of changes) copy[at % copy.length] = byte;
    expectTableOrMessage(copy);
  });
  check(property, 250);
});

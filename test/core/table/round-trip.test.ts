import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MercerError } from '@core/runtime/errors';
import { cellText } from '@core/table/cells';
import { readTable } from '@core/table/read';
import { readPointNumber } from '@core/table/values/numbers';
import { read, records, sourceOf } from './support';

const SETTINGS = { seed: 1, numRuns: 600 };
const pieces = (units, maxLength) =>
  fc.array(fc.constantFrom(...units), { maxLength }).map((all) => all.join(''));

const number = fc.oneof(
  fc.integer(),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
  fc.integer({ min: -99999, max: 99999 }).map((cents) => cents / 100),
);
const word = pieces([...'abé😀,;|" 1', '\n', '\r\n'], 6).map((middle) => `w${middle}z`);
const row = fc.tuple(number, fc.option(word), fc.option(number), word);
const form = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  lineEnds: fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 1, maxLength: 3 }),
  decimalComma: fc.boolean(),
  quoteAll: fc.boolean(),
  title: fc.boolean(),
  encoding: fc.constantFrom('utf8', 'utf16le'),
  mark: fc.constantFrom('', '\ufeff'),
  chunk: fc.integer({ min: 4, max: 60 }),
});

function save(rows, { delimiter, lineEnds, decimalComma, quoteAll, title, encoding, mark }) {
  const write = (cell) => {
    const text =
      typeof cell === 'number' && decimalComma ? String(cell).replace('.', ',') : String(cell ?? '');
    return quoteAll || text.includes(delimiter) || /["\n]/.test(text)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  const lines = [...(title ? [['Results'], []] : []), ['x', 'note', 'y', 'kind'], ...rows];
  const text = lines.map((cells, at) => cells.map(write).join(delimiter) + lineEnds[at % lineEnds.length]);
  return Buffer.from(mark + text.join(''), encoding);
}

test('a random table, saved in any form and cut into chunks anywhere, reads back the same', () => {
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 12 }), form, (rows, how) => {
    const whole = sourceOf(save(rows, how));
    const source = { ...whole, read: (offset, length) => whole.read(offset, Math.min(length, how.chunk)) };
    const { table } = readTable(source);
    expect(table.columns.map(({ name }) => name)).toEqual(['x', 'note', 'y', 'kind']);
    const cells = Array.from({ length: table.rows }, (_, at) => table.columns.map((c) => cellText(c, at)));
    expect(cells).toEqual(
      rows.map((cellsOfRow) => cellsOfRow.map((cell) => (cell === null ? null : String(cell)))),
    );
  });
  fc.assert(property, SETTINGS);
});

test('short decimals round exactly as the language does', () => {
  const digits = pieces([...'0123456789'], 9);
  const property = fc.property(digits, digits, (whole, fraction) => {
    const text = `-1${whole}.${fraction}`;
    expect(readPointNumber(text)).toBe(Number(text));
  });
  fc.assert(property, SETTINGS);
});

test('any text gives a table whose rows are those of its records, or a message', () => {
  const units = [
    ...',,;\t|"  #\n\n\n\r.-:',
    'a',
    'b',
    '1',
    '2',
    '07',
    'NA',
    '1:2',
    'Total',
    'sep=',
    '2020-01-02',
  ];
  const texts = fc.array(fc.constantFrom(...units), { maxLength: 40, size: 'max' });
  const property = fc.property(texts, (parts) => {
    const text = parts.join('');
    try {
      expect(read(text).rows).toBe(records(text).length - 1);
    } catch (error) {
      if (!(error instanceof MercerError)) throw error;
    }
  });
  fc.assert(property, { ...SETTINGS, numRuns: 5000 });
});

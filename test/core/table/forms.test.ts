import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellText } from '@core/table/cells';
import { readTable } from '@core/table/read';
import { sourceOf } from './support';

const NAMES = ['amount', 'day', 'site', 'code', 'ok'];
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

const row = fc.record({
  cents: fc.option(fc.integer({ min: -999_999_999, max: 999_999_999 })),
  day: fc
    .integer({ min: 0, max: 20_000 })
    .map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10)),
  site: fc.constantFrom('Zürich', 'São Paulo', 'None', 'a,b', 'x;y', '5" pipe'),
  code: fc.integer({ min: 0, max: 999 }).map((code) => String(code).padStart(4, '0')),
  ok: fc.boolean(),
});

const DATES = {
  iso: (y, m, d) => `${y}-${m}-${d}`,
  dotted: (y, m, d) => `${d}.${m}.${y}`,
  british: (y, m, d) => `${d}/${m}/${y}`,
  american: (y, m, d) => `${+m}/${+d}/${y}`,
  named: (y, m, d) => `${+d} ${MONTHS[m - 1]} ${y}`,
};

const form = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|', '   '),
  declared: fc.boolean(),
  above: fc.constantFrom([], ['Field results', ''], ['# logger 7', '# units: SI']),
  header: fc.boolean(),
  index: fc.boolean(),
  padded: fc.boolean(),
  trailing: fc.boolean(),
  gaps: fc.boolean(),
  marks: fc.constantFrom(['', '.'], ['', ','], [',', '.'], ['.', ','], [' ', ','], ["'", '.']),
  sign: fc.constantFrom('', '$', '£'),
  missing: fc.constantFrom('NA', '#N/A', 'NaN', '?', 'null', '-'),
  date: fc.constantFrom(...Object.keys(DATES)),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf8', 'latin1', 'utf16le', 'utf16be'),
  gzip: fc.boolean(),
  cuts: fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 5 }),
});

function spellAmount(cents, { marks: [thousands, decimal], sign, missing, encoding }) {
  if (cents === null) return missing;
  const [whole, fraction] = (Math.abs(cents) / 100).toFixed(2).split('.');
  const minus = cents >= 0 ? '' : encoding === 'latin1' ? '-' : '−';
  return minus + sign + whole.replace(/\B(?=(\d{3})+$)/g, thousands) + decimal + fraction;
}

function save(rows, how) {
  const { delimiter } = how;
  const isSpaced = delimiter[0] === ' ';
  const write = (text) => {
    if (text.includes(delimiter[0]) || text.includes('"')) return `"${text.replaceAll('"', '""')}"`;
    return how.padded ? ` ${text} ` : text;
  };
  const body = rows.map(({ cents, day, site, code, ok }, at) => [
    ...(how.index && !isSpaced && how.header ? [String(at)] : []),
    spellAmount(cents, how),
    DATES[how.date](...day.split('-')),
    site,
    code,
    at % 2 ? String(ok).toUpperCase() : String(ok),
  ]);
  const names = body[0].length > NAMES.length ? ['', ...NAMES] : NAMES;
  const table = [...(how.header ? [names] : []), ...body].flatMap((cells) => [
    cells.map(write).join(delimiter) + (how.trailing ? delimiter : ''),
    ...(how.gaps ? [delimiter.repeat(cells.length - 1)] : []),
  ]);
  const declared = how.declared && !isSpaced ? [`sep=${delimiter}`] : [];
  const text = [...declared, ...how.above, ...table].join(how.lineEnd);
  const bytes =
    how.encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, how.encoding);
  return how.gzip ? gzipSync(bytes) : bytes;
}

/** Every read is cut short, though the first still shows what kind of file it is. */
function cutSource(bytes, cuts) {
  const whole = sourceOf(bytes);
  let reads = 0;
  const read = (offset, length) =>
    whole.read(
      offset,
      offset === 0 ? Math.min(length, 16 + cuts[0]) : Math.min(length, cuts[reads++ % cuts.length]),
    );
  return { ...whole, read };
}

test('a random table reads back the same in any layout, notation and encoding, once doubts are settled', () => {
  const known = { cents: 123456, day: '2021-03-04', site: 'Zürich', code: '0007', ok: true };
  const rows = fc.array(row, { maxLength: 8 }).map((more) => [known, ...more, known, known]);
  const property = fc.property(rows, form, (table, how) => {
    const bytes = save(table, how);
    const source = how.gzip ? sourceOf(bytes) : cutSource(bytes, how.cuts);
    const guessed = readTable(source);
    const dateOrder = how.date === 'american' ? 'month-first' : 'day-first';
    const doubt = guessed.summary.reading.doubts.find(({ other }) => other.choices.dateOrder === dateOrder);
    const { table: read } = doubt ? readTable(source, { choices: doubt.other.choices }) : guessed;
    const columns = read.columns.slice(-NAMES.length);
    if (how.header) expect(columns.map(({ name }) => name)).toEqual(NAMES);
    const cells = Array.from({ length: read.rows }, (_, at) => columns.map((column) => cellText(column, at)));
    expect(cells.map((each) => [...each.slice(0, 4), each[4].toLowerCase()])).toEqual(
      table.map(({ cents, day, site, code, ok }) => [
        cents === null ? null : String(cents / 100),
        day,
        site,
        code,
        String(ok),
      ]),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

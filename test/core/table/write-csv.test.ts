import { expect, test } from 'vitest';
import { writeCsv } from '@core/table/write-csv';

test('quotes what needs it and writes numbers exactly', () => {
  const rows = [
    ['a,b', 'say "hi"', 'x\ny', 'p;=q'],
    [0.1 + 0.2, -1e-7, null, NaN],
  ];
  expect(writeCsv(rows)).toBe('"a,b","say ""hi""","x\ny","p;=q"\n0.30000000000000004,-1e-7,,\n');
  expect(writeCsv([])).toBe('');
});

test.each(['=1+1', '+A1', '-2+3', '@SUM(A1)', '\t=1', ' =1'])('%j is neutralised unless raw', (text) => {
  expect(writeCsv([[text]])).toContain(`'${text}`);
  expect(writeCsv([[text]], { raw: true })).not.toContain("'");
});

test.each(['-1', '+1', '-1.5e3', '-1,5', '+', '-', 'a=b'])('%j is left alone', (text) => {
  expect(writeCsv([[text]]).replaceAll('"', '')).toBe(`${text}\n`);
});

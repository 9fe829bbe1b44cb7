import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pack } from '@core/project/archive';
import { packedHead, textHead, workbookHead } from '@core/project/file-head';
import { previewTable } from '@core/project/preview';
import { bytesSource } from '@core/table/source';
import { workOf } from '../../core/project/support';
import { workbook } from '../../core/table/formats/writers';
import { builtService } from './built-service';

const connect = builtService();
const CSV = 'x\ty\tkind\n1,250\t2\ta\n2,500\t1\ta\n7,125\t8\tb\n8,375\t7\tb\n';

function start() {
  const { service, call } = connect(1);
  return { call, add: (content) => service.files.addBytes('t.txt', Buffer.from(content)).id };
}

test.each([
  [',', '1.25'],
  ['.', '1250'],
])('the decimal mark %s holds in the preview, the test file and the project', async (decimal, first) => {
  const { call, add } = start();
  const { dataset } = await call('data.open', { file: add(CSV) });
  const tested = await call('data.open', { file: add(CSV), like: dataset });
  const choices = { decimal };
  const { data, testFiles } = await call('import.reread', { dataset, testFiles: [tested.dataset], choices });
  const plan = { method: 'test', dataset: testFiles[0].dataset, seed: 0 };
  const work = { ...workOf(), plan, readChoices: choices };
  const saved = await call('project.save', { dataset: data.dataset, work });
  const opened = await call('project.open', { file: saved.id });
  for (const { dataset } of [data, testFiles[0], opened.data, opened.testFiles[0]])
    expect((await call('data.rows', { dataset, rows: [0] }))[0][0]).toBe(first);

  // A project's data is held compressed.
  const { table, lines } = await call('import.preview', {
    source: { dataset: opened.data.dataset },
    choices,
  });
  expect([table.rows, table.cells[0][0], lines[1]]).toEqual([4, first, '1,250\t2\ta']);
});

test('only text that might be a table is worth a preview', async () => {
  const { call, add } = start();
  const contents = ['a,b\n"1,2\n', '', '\n \n', [0, 1, 2, 3, 0, 0, 7, 1], '{"a": 1}'];
  const answers = [];
  for (const content of contents) answers.push(await call('import.mendable', { file: add(content) }));
  expect(answers).toEqual([true, false, false, false, false]);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['gzip', (text) => gzipSync(text)],
])('the beginning of a large %s file is cut between lines', (_, encode) => {
  const text = `größe,b\n${'1234567,7654321\n'.repeat(20_000)}`;
  const { table } = previewTable(textHead('t', packedHead(pack(new Uint8Array(encode(text))))), {});
  expect(table.columns.map(({ name }) => name)).toEqual(['größe', 'b']);
  expect(table.warnings).toEqual([]);
  expect(table.rows).toBeGreaterThan(4000);
  expect(table.rows).toBeLessThan(10_000);
});

test('the beginning of a large workbook is a workbook', () => {
  const rows = [['n', 'half'], ...Array.from({ length: 5000 }, (_, n) => [n, n / 2])];
  const { table } = previewTable(workbookHead(bytesSource('t', workbook(rows, { shares: true }))), {});
  expect(table.columns.map(({ name }) => name)).toEqual(['n', 'half']);
  expect(table.cells[3]).toEqual(['3', '1.5']);
  expect(table.rows).toBeLessThan(5000);
});

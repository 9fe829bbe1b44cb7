import { inflateRawSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pack, unpack, writeArchive } from '@core/project/archive';
import { fileKind } from '@core/project/file-kind';
import { readJson, writeJson } from '@core/project/json';
import { readProjectFile, writeProjectFile } from '@core/project/project-file';
import { MercerError } from '@core/runtime/errors';
import { createRandom } from '@core/runtime/random';
import { bytesSource } from '@core/table/source';
import { svm, workOf } from './support';

const CSV = strToU8('\ufeffx,y,kind\r\n1,2,é\r\n3,4,b\r\n');
const work = workOf({ settings: svm({ C: Infinity }), credit: 'Someone' });
const write = (name = 'a.csv') =>
  writeProjectFile({ data: { name, packed: pack(CSV) }, testFiles: new Map(), work });
const read = (bytes) => readProjectFile(bytesSource('a.mercer', bytes));

function edited(change) {
  const files = unzipSync(write());
  const manifest = JSON.parse(strFromU8(files['project.json']));
  change(manifest, files);
  delete files['project.json'];
  return zipSync({ ...files, 'project.json': strToU8(JSON.stringify(manifest)) }, { level: 0 });
}

test('is a plain zip with the very bytes of the data, under a safe name', () => {
  const bytes = write('../a "b".csv');
  expect(Object.keys(unzipSync(bytes))).toEqual(['project.json', 'data/_._a__b_.csv']);
  expect(unzipSync(bytes)['data/_._a__b_.csv']).toEqual(CSV);
  const project = read(bytes);
  expect(project.work).toEqual(work);
  expect(project.data.name).toBe('../a "b".csv');
  expect([...project.data.bytes]).toEqual([...CSV]);
});

test('megabytes of data, compressible or not, come back whole', () => {
  const { uniform } = createRandom(0);
  const bytes = new Uint8Array(5e6).map((_, at) => uniform() * (at < 1e6 ? 256 : 10));
  const packed = pack(bytes);
  expect(Buffer.compare(unpack(packed), bytes)).toBe(0);
  expect(Buffer.compare(inflateRawSync(packed.bytes), bytes)).toBe(0);
});

test('still opens after being unzipped and zipped again', () => {
  expect(read(edited(() => {})).work).toEqual(work);
});

test('infinities and typed arrays survive JSON, and text that looks like them stays text', () => {
  const data = { C: Infinity, name: 'inf', at: Float64Array.of(-Infinity, 0.1, NaN), rows: Int32Array.of(3) };
  expect(readJson(writeJson(data))).toEqual(data);
});

test.each([
  ['newer Mercer, in format version 2', (manifest) => (manifest.version = 2)],
  ['not a Mercer project', (manifest) => (manifest.format = 'other')],
  ['"work.plan.folds" is missing or invalid', (manifest) => (manifest.work.plan.folds = 1)],
  ['"data/a.csv" is missing', (_, files) => delete files['data/a.csv']],
  [
    'test file "t" is missing',
    (manifest) => (manifest.work.plan = { method: 'test', dataset: 't', seed: 0 }),
  ],
])('says %s', (message, change) => {
  expect(() => read(edited(change))).toThrow(message);
});

test('a file cut off anywhere gets a message', () => {
  const bytes = write();
  for (let length = 0; length < bytes.length; length++)
    expect(() => read(bytes.subarray(0, length))).toThrow(length < 42 ? /empty|not a Mercer/ : /cut off/);
});

test('any changed byte gives a message or the same project, never another', () => {
  const bytes = write();
  let refused = 0;
  for (let at = 0; at < bytes.length; at++) {
    let project;
    try {
      project = read(bytes.map((byte, index) => (index === at ? byte ^ 0x55 : byte)));
    } catch (error) {
      expect(error).toBeInstanceOf(MercerError);
      refused++;
      continue;
    }
    expect([project.work, [...project.data.bytes]]).toEqual([work, [...CSV]]);
  }
  expect(refused).toBeGreaterThan(bytes.length / 2);
});

test('unpacks no more than is stated, and refuses a statement past the limit', () => {
  const zeros = pack(new Uint8Array(5e6));
  expect(() => read(writeArchive([['project.json', { ...zeros, size: 100 }]]))).toThrow('checksum');
  expect(() => read(writeArchive([['project.json', { ...zeros, size: 4e9 }]]))).toThrow('larger than');
});

test.each([
  ['project', 'a.csv', write()],
  ['project', 'a.zip', write().subarray(0, 100)],
  ['project', 'a.mercer', new Uint8Array(0)],
  ['model', 'a.csv', strToU8('\ufeff{\n  "format": "mercer-model",')],
  ['data', 'a.mercer', CSV],
  ['data', 'a.xlsx', zipSync({ 'xl/workbook.xml': CSV })],
])('takes for a %s the content of %s', (kind, name, bytes) => {
  expect(fileKind(bytesSource(name, bytes))).toBe(kind);
});

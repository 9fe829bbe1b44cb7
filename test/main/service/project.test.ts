import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { svm, workOf } from '../../core/project/support';
import { scratchFolder } from '../../support/bundle';
import { builtService } from './built-service';

const connect = builtService();
const folder = scratchFolder();
const VERSION_1 = readFileSync(new URL('../../fixtures/project-v1.mercer', import.meta.url));
const CSV = 'x;y;kind\n1;2;a\n2;1;a\n7;8;b\n8;7;b\n';

async function openVersion1(resume) {
  const connected = connect(1);
  const file = connected.service.files.addBytes('old.mercer', VERSION_1).id;
  return { ...connected, ...(await connected.call('project.open', { file, resume })) };
}

const sweepAgain = (call, { dataset }, { problem, settings, plan, points }) =>
  call('tuning.sweep', { dataset, problem, settings, plan, points });

test('a version 1 file opens, and its cells are what is computed today', async () => {
  const { call, data, testFiles, work } = await openVersion1(false);
  expect([data, ...testFiles].map(({ summary }) => [summary.name, summary.rows])).toEqual([
    ['rings.csv', 40],
    ['new rings.csv', 10],
  ]);
  expect(work.plan).toEqual({ method: 'test', dataset: testFiles[0].dataset, seed: 7 });
  expect(work.panels.classification).toMatchObject([
    { kept: true, settings: { parameters: { C: Infinity } } },
  ]);
  expect(work.search.found.candidates).toHaveLength(1);
  const [sweep] = work.sweeps;
  expect(sweep.nested[0].result.points.rows).toBeInstanceOf(Int32Array);
  const { cells, computed } = await sweepAgain(call, data, sweep);
  expect(computed).toBe(4);
  cells.forEach(({ metrics }, index) =>
    expect(metrics.accuracy).toBeCloseTo(sweep.cells[index].metrics.accuracy, 9),
  );
});

test('a resumed project computes no cell again, and saves as it was', async () => {
  const { service, call, data, work } = await openVersion1(true);
  expect((await sweepAgain(call, data, work.sweeps[0])).computed).toBe(0);
  const { bytes } = await service.files.read(
    (await call('project.save', { dataset: data.dataset, work })).id,
  );
  const contents = (zip) =>
    Object.entries(unzipSync(zip)).map(([name, part]) => [
      name,
      name === 'project.json' ? JSON.parse(strFromU8(part)) : strFromU8(part),
    ]);
  expect(contents(bytes)).toEqual(contents(VERSION_1));
});

test('saves the bytes that were read, though their file has gone', async () => {
  const { service, call } = connect(1);
  const path = join(folder, 'table.csv');
  writeFileSync(path, CSV);
  const { dataset } = await call('data.open', { file: service.files.addPath(path).id });
  rmSync(path);
  const { name, bytes } = await service.files.read(
    (await call('project.save', { dataset, work: workOf() })).id,
  );
  expect(name).toBe('table.mercer');
  expect(strFromU8(unzipSync(bytes)['data/table.csv'])).toBe(CSV);
});

test.each([
  [{ problem: { target: 'lost', features: ['x'], task: 'classification' } }, /damaged.*lost/],
  [{ settings: svm({}, 'wavy') }, /damaged.*wavy/],
  [{ metric: 'luck' }, /damaged.*luck/],
])('work that does not suit its data is refused: %j', async (change, message) => {
  const { call, add } = connect(1);
  const { dataset } = await call('data.open', { file: add(CSV) });
  const { id } = await call('project.save', { dataset, work: workOf(change) });
  await expect(call('project.open', { file: id })).rejects.toThrow(message);
});

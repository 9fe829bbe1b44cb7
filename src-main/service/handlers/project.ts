import { projectNameFor, tooMuchData, writeProjectFile, type PackedFile } from '@core/project/project-file';
import { testFilesOf, withTestFiles, type Sweep } from '@core/project/work';
import type { Context, Handlers } from '../context';
import { holdFile } from '../files';
import { splitOrder } from '../orders';
import { holdTable } from './data';

/** A file is compressed once, however often its project is saved. */
async function packedFile(dataset: string, { tables, originals, run }: Context): Promise<PackedFile> {
  const table = tables.get(dataset);
  const original = originals.get(table);
  if (!original) throw tooMuchData();
  if ('packed' in original) return original;
  const file = { name: original.name, packed: await run('packData', original.bytes) };
  originals.set(table, file);
  return file;
}

async function rememberCells(dataset: string, sweep: Sweep, { tables, cells, run }: Context): Promise<void> {
  const { problem, plan, settings } = sweep;
  const points = sweep.cells.map(({ params }) => params);
  const order = { ...splitOrder(tables, { dataset, problem, plan }), settings, points };
  const { keys } = await run('planSweep', order);
  keys.forEach((key, index) => cells.remember(tables.get(dataset), key, sweep.cells[index]));
}

export const projectHandlers: Handlers<'project.' | 'file.'> = {
  'file.kind': ({ file }, { run, files }) => run('fileKind', files.get(file)),

  'file.release'({ file }, { files }) {
    files.remove(file);
    return {};
  },

  async 'project.open'({ file, resume }, context) {
    const read = await context.run('openProject', context.files.get(file));
    const data = holdTable(read.data, context);
    const tests = new Map(read.testFiles.map((each) => [each.entry, holdTable(each, context)]));
    const testFiles = [...tests.values()];
    const work = withTestFiles(read.work, (entry) => tests.get(entry)?.dataset ?? entry);
    try {
      if (resume) for (const sweep of work.sweeps) await rememberCells(data.dataset, sweep, context);
    } catch (error) {
      for (const { dataset } of [data, ...testFiles]) context.tables.remove(dataset);
      throw error;
    }
    return { data, testFiles, work };
  },

  async 'project.save'({ dataset, work }, context) {
    const data = await packedFile(dataset, context);
    const testFiles = new Map<string, PackedFile>();
    for (const id of testFilesOf(work)) testFiles.set(id, await packedFile(id, context));
    const bytes = writeProjectFile({ data, testFiles, work });
    return holdFile(context.files, { name: projectNameFor(data.name), bytes });
  },
};

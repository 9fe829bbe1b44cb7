import { MOST_DATA_BYTES } from '@core/project/project-file';
import { dataError } from '@core/runtime/errors';
import { counted, quote } from '@core/runtime/wording';
import { readLike } from '@core/table/read';
import type { Original, ReadTable } from '../../compute/jobs/reading';
import type { Context, Handlers } from '../context';
import { holdTable } from './data';

function originalOf(dataset: string, { tables, originals }: Context): Original {
  const table = tables.get(dataset);
  const original = originals.get(table);
  if (original) return original;
  throw dataError(
    `${quote(table.name)} has more than ${counted(MOST_DATA_BYTES, 'byte')}, too many to keep for another reading. The command line reads it with any choices.`,
  );
}

export const importHandlers: Handlers<'import.'> = {
  async 'import.preview'({ source, choices }, context, sendPartial) {
    const file = 'file' in source ? context.files.get(source.file) : originalOf(source.dataset, context);
    const head = await context.run('previewHead', { file, choices });
    // The beginning may fail only because it is cut off.
    if (head.table) sendPartial(head);
    return { ...head, ...(await context.run('previewWhole', { file, choices })), whole: true };
  },

  'import.mendable': ({ file }, { run, files }) => run('isMendable', files.get(file)),

  async 'import.reread'({ dataset, testFiles, choices }, context) {
    const data = await context.run('rereadTable', { original: originalOf(dataset, context), choices });
    const like = readLike(data.table);
    const tests: ReadTable[] = [];
    for (const id of testFiles)
      tests.push(await context.run('rereadTable', { original: originalOf(id, context), ...like }));
    return { data: holdTable(data, context), testFiles: tests.map((each) => holdTable(each, context)) };
  },
};

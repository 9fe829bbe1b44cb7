import { parse } from 'node:path';
import type { Handlers } from '../context';
import { holdFile } from '../files';

export const predictHandlers: Handlers<'predict.'> = {
  async 'predict.file'(input, { run, models, files }) {
    const file = files.get(input.file);
    const { model } = models.get(input.model);
    const { bytes, rows, warnings } = await run('predictFile', { model, file, raw: input.raw ?? false });
    return {
      file: holdFile(files, { name: `${parse(file.name).name}-predictions.csv`, bytes }),
      rows,
      warnings,
    };
  },
};

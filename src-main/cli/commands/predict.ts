import { counted, quote } from '@core/runtime/wording';
import { writeAtomically } from '../../service/write-atomically';
import type { Command } from '../command';
import { readOutPath, readThreads, threadsOption } from '../common-options';
import { withSession } from '../session';
import { print, warn, writeOut } from '../terminal';

export const predict: Command = {
  name: 'predict',
  summary: "Write a file's columns and a saved model's predictions as CSV.",
  operands: ['MODEL', 'DATA'],
  options: [
    { name: 'out', value: 'CSV', help: 'Write to this file instead of standard output.' },
    { name: 'raw', help: 'Write text as it is, even where a spreadsheet would run it as a formula.' },
    threadsOption,
  ],
  example: 'mercer predict model.json new.csv --out predictions.csv',

  async run(args) {
    const [modelPath, dataPath] = args.operands;
    const threads = readThreads(args);
    const out = readOutPath(args);

    await withSession({ threads }, async ({ call, files }) => {
      const { model } = await call('model.open', { file: files.addPath(modelPath).id });
      const { file, rows, warnings } = await call('predict.file', {
        model,
        file: files.addPath(dataPath).id,
        raw: args.has('raw'),
      });
      warn(warnings);
      const { bytes } = await files.read(file.id);
      if (out === undefined) return writeOut(bytes);
      await writeAtomically(out, bytes);
      await print([`Wrote ${counted(rows, 'prediction')} to ${quote(out)}.`]);
    });
  },
};

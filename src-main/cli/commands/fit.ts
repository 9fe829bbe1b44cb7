import { quote } from '@core/runtime/wording';
import { writeAtomically } from '../../service/write-atomically';
import { integerOption } from '../arguments';
import type { Command } from '../command';
import { jsonOption, readOutPath, readThreads, threadsOption } from '../common-options';
import { fitJson, fitText } from '../fit-report';
import { jsonLines } from '../format';
import { modelOptions, readModelOptions } from '../model-options';
import { withSession } from '../session';
import { print, warn } from '../terminal';

export const fit: Command = {
  name: 'fit',
  summary: 'Fit a model to every row of a file.',
  operands: ['DATA'],
  options: [
    ...modelOptions,
    { name: 'folds', value: 'K', help: 'Also score the same settings by K-fold cross-validation.' },
    { name: 'out', value: 'MODEL', help: 'Save the model to this file.' },
    threadsOption,
    jsonOption,
  ],
  example: 'mercer fit penguins.csv --target species --C 10 --folds 5 --out model.json',

  async run(args) {
    const planModel = readModelOptions(args);
    const folds = integerOption(args, 'folds', 2);
    const threads = readThreads(args);
    const out = readOutPath(args);

    await withSession({ threads }, async ({ call, openData, files }) => {
      const { dataset, summary } = await openData(args.operands[0]);
      const { problem, settings, warnings: leftOut } = planModel(summary);
      const aboutData = [...summary.warnings, ...leftOut];
      warn(aboutData);

      const order = { dataset, problem, settings };
      const fit = await call('model.fit', order);
      const validation = folds === undefined ? null : await call('model.validate', { ...order, folds });
      const aboutFit = [...new Set([...fit.warnings, ...(validation?.warnings ?? [])])];
      warn(aboutFit);

      if (out !== undefined) {
        const score = validation && { method: validation.method, metrics: validation.metrics };
        const saved = await call('model.save', { model: fit.model, validation: score });
        await writeAtomically(out, (await files.read(saved.id)).bytes);
      }
      const result = { problem, fit, validation, warnings: [...aboutData, ...aboutFit] };
      if (args.has('json')) return print(jsonLines(fitJson(result)));
      await print([
        ...fitText(result),
        ...(out === undefined ? [] : ['', `Saved the model to ${quote(out)}.`]),
      ]);
    });
  },
};

import type { Command } from '../command';
import { cvJson, cvText } from '../cv-report';
import { studyOptions, withStudy } from '../study';

export const cv: Command = {
  name: 'cv',
  summary: 'Score one setting on rows that its fits never saw.',
  operands: ['DATA'],
  options: studyOptions([
    { name: 'importance', help: 'Also show how much worse the score gets when each column is shuffled.' },
    { name: 'learning-curve', help: 'Also show the score when the folds train on fewer rows.' },
  ]),
  example: 'mercer cv patients.csv --target outcome --group patient --repeats 3',

  run: (args) =>
    withStudy(args, {}, async (study) => {
      const { order, metric, call, warn, report } = study;
      const validation = await call('validation.run', order);
      warn(validation.warnings);
      const scored = { ...order, metric };
      const importance = args.has('importance') ? await call('validation.importance', scored) : null;
      const learningCurve = args.has('learning-curve')
        ? await call('validation.learningCurve', scored)
        : null;
      warn([...(importance?.warnings ?? []), ...(learningCurve?.warnings ?? [])]);
      const result = { validation, importance, learningCurve };
      await report(
        () => cvJson(study, result),
        () => cvText(study, result),
      );
    }),
};

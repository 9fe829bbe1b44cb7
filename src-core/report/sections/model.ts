/** The final model: its picture, its solution and its coefficients. */
import { linearCoefficients } from '../../learners/coefficients';
import { keepsMargins } from '../../learners/decide';
import type { Coefficients } from '../../learners/model';
import { isTargetLogged, type Problem } from '../../learners/problem';
import { largest } from '../../linalg/vectors';
import { logName } from '../../preprocess/encode';
import { mistakesText } from '../../learners/perceptron';
import { counted } from '../../runtime/wording';
import { formatCount, formatValue } from '../../views/format';
import { named, paragraph, section, sentences, type Layout } from '../layout';
import type { Content } from '../markup';
import { signedBar } from '../plots/bars';
import { modelPicture } from '../plots/model-picture';
import type { Subject } from '../subject';

const MOST_HELD = 12;
/** Shared between the outputs. */
const MOST_COEFFICIENTS = 120;
const LEAST_EACH = 5;

function pictureFigure(layout: Layout, { picture, model }: Subject): Content {
  if (!picture) return null;
  const { caption, held, field, points } = picture;
  const values = held.slice(0, MOST_HELD).map(({ name, value }) => `${name}\u00a0=\u00a0${value}`);
  if (held.length > MOST_HELD) values.push(`and ${held.length - MOST_HELD} more`);
  const margins = model.report.svm !== undefined && keepsMargins(model);
  return layout.figure(
    sentences(
      'The final model and its training rows.',
      field.kind === 'surface' &&
        'The ground is coloured by the prediction, and each row by its actual value.',
      caption,
      held.length > 0 && `Held values: ${values.join(', ')}.`,
      caption &&
        field.kind === 'regions' &&
        'Rows keep their own values, so one can sit in another region and be right.',
      points.total > points.rows.length &&
        `A random ${formatCount(points.rows.length)} of ${formatCount(points.total)} rows are shown.`,
    ),
    modelPicture(picture, { target: model.problem.target, classes: model.classes, margins }),
  );
}

function coefficientTable(layout: Layout, problem: Problem, output: Coefficients, most: number): Content {
  const { coefficients, intercept } = output;
  const shown = [...coefficients].sort((a, b) => Math.abs(b.scaled) - Math.abs(a.scaled)).slice(0, most);
  const reach = largest(shown.map(({ scaled }) => Math.abs(scaled))) || 1;
  const caption = sentences(
    output.class === null ? 'Coefficients,' : `Coefficients of the score for ${named(output.class)},`,
    'in the data’s own units and after scaling, largest first.',
    isTargetLogged(problem) && `They add up to ${named(logName(problem.target))}.`,
    shown.length < coefficients.length &&
      `These are ${shown.length} of ${formatCount(coefficients.length)}; mercer fit --json gives them all.`,
  );
  const rows = shown.map(({ name, value, scaled }) => [
    name,
    formatValue(value),
    formatValue(scaled),
    signedBar(scaled / reach, `${name}: ${formatValue(scaled)} after scaling`),
  ]);
  return layout.table(caption, {
    head: ['Feature', 'Coefficient', 'Scaled', 'Scaled size'],
    rows,
    total: ['Intercept', formatValue(intercept), null, null],
    right: [1, 2, 3],
  });
}

export function modelSection(layout: Layout, subject: Subject): Content {
  const { solver, converged, svm, newton, perceptron } = subject.model.report;
  const outputs = linearCoefficients(subject.model) ?? [];
  const most = Math.max(LEAST_EACH, Math.floor(MOST_COEFFICIENTS / outputs.length));
  return section(
    'The final model',
    paragraph(
      `The fit on all ${counted(subject.model.training.rows, 'row')} was solved by ${solver}${converged ? '' : ', and did not converge'}.`,
      svm &&
        `It has ${counted(svm.supportVectors, 'support vector')} (${formatCount(svm.free)} free, ${formatCount(svm.bounded)} bounded) and a dual objective of ${formatValue(svm.objective)}.`,
      newton &&
        `It reached an objective of ${formatValue(newton.objective)} in ${counted(newton.iterations, 'iteration')}.`,
      perceptron &&
        `It keeps ${counted(perceptron.storedRows, 'row')}. Its mistakes by epoch were ${mistakesText(perceptron.mistakes)}.`,
    ),
    pictureFigure(layout, subject),
    outputs.map((output) => coefficientTable(layout, subject.model.problem, output, most)),
  );
}

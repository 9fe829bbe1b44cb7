/** The headline, the table of scores, and the plots of held-out predictions. */
import type { Interval, Validation } from '../../selection/evaluation';
import { BASELINE_GUESSES, findMetric, metricsOf } from '../../selection/metrics';
import { capitalise, formatCount } from '../../views/format';
import { formatInterval, formatMetric, metricInWords } from '../../views/metric-text';
import { modelTitle } from '../../views/model-names';
import { section, sentences, sideBySide, type Layout } from '../layout';
import { markup, type Content } from '../markup';
import { confusionPlot, FEW_CLASSES, predictedPlot, residualPlot, rocPlot } from '../plots/held-out';
import type { Subject } from '../subject';

export const intervalText = (metric: string, interval: Interval | undefined): string =>
  formatInterval(metric, interval) || 'none';

/** With its trailing zeros, so that a column's digits line up. */
function tableFigure(metric: string, value: number | null | undefined): string {
  const text = formatMetric(metric, value);
  const shown = Number(text.replace('−', '-'));
  if (Number.isNaN(shown) || Math.abs(shown) >= 1000) return text;
  const padded = findMetric(metric).higherIsBetter ? shown.toFixed(4) : shown.toPrecision(4);
  return padded.replace(/^-(?=0\.0+$)/, '').replaceAll('-', '−');
}

const card = (title: string, figure: string, ...lines: (string | false)[]) =>
  markup`<div><b>${title}</b><strong>${figure}</strong>${lines.map((line) => line && markup`<div>${line}</div>`)}</div>`;

export function headline({
  work: { metric, problem },
  validation,
  choosing,
  isTuned,
  isChosen,
}: Subject): Content {
  const words = metricInWords(metric);
  const scoreCard = (title: string, { metrics, intervals }: Validation, ...notes: (string | false)[]) =>
    card(
      title,
      formatMetric(metric, metrics[metric]),
      intervals[metric] ? `95% interval ${formatInterval(metric, intervals[metric])}` : 'No interval',
      ...notes,
    );
  const tunedKind =
    choosing && 'sweep' in choosing
      ? `tuning the ${modelTitle(choosing.sweep.settings)}`
      : 'the model search';
  return markup`<div class="headline">${[
    choosing?.nested &&
      scoreCard(
        `Nested ${words}`,
        choosing.nested,
        capitalise(choosing.nested.method),
        !isChosen && `Of ${tunedKind}, not of this model`,
      ),
    isTuned
      ? scoreCard(`Tuned ${words} (optimistic)`, validation, 'The same rows chose the settings')
      : scoreCard(
          choosing?.nested ? `This model’s ${words}` : `Held-out ${words}`,
          validation,
          capitalise(validation.method),
        ),
    card(
      `Baseline ${words}`,
      formatMetric(metric, validation.baseline[metric]),
      `Always ${BASELINE_GUESSES[problem.task]}`,
    ),
  ]}</div>`;
}

function scoreTable(layout: Layout, { work, validation, training, choosing, isTuned }: Subject): Content {
  const nested = choosing?.nested;
  const scored = nested ? [nested, validation] : [validation];
  const own = isTuned ? 'Tuned (optimistic)' : nested ? 'This model' : 'Held out';
  const head = [
    'Metric',
    ...(nested ? ['Nested', '95% interval'] : []),
    own,
    '95% interval',
    'Baseline',
    'Training',
  ];
  const rows = metricsOf(work.problem.task)
    .filter(({ name, task }) => task === 'regression' || scored.some(({ metrics }) => metrics[name] != null))
    .map(({ name, label }) => [
      name === work.metric ? markup`<b>${label}</b>` : label,
      ...scored.flatMap(({ metrics, intervals }) => [
        tableFigure(name, metrics[name]),
        intervalText(name, intervals[name]),
      ]),
      tableFigure(name, validation.baseline[name]),
      training[name] == null ? '–' : tableFigure(name, training[name]),
    ]);
  const caption = sentences(
    `Scores on rows that the model had not seen: ${validation.method}.`,
    nested && 'The nested score allows for tuning, and is the one to report.',
    'Training scores are of the final model on its own rows, and do not estimate its performance.',
  );
  return layout.table(caption, { head, rows, right: [...head.keys()].slice(1) });
}

function heldOutFigures(layout: Layout, { work, validation, choosing, isChosen, isTuned }: Subject): Content {
  if (work.problem.task === 'one-class') return null;
  const nested = isChosen ? choosing?.nested : null;
  const shown = nested ?? validation;
  const { confusion, classes, points, folds } = shown;
  const source = nested ? ' of the nested validation' : isTuned ? ' at the tuned settings (optimistic)' : '';
  const predictions = `Held-out predictions${source}${folds.some(({ repeat }) => repeat > 0) ? ', in the first repeat' : ''}`;
  if (!confusion) {
    const sample =
      points.total > points.rows.length &&
      `A random ${formatCount(points.rows.length)} of ${formatCount(points.total)} rows are shown.`;
    return sideBySide(
      layout.figure(
        sentences(`${predictions}. Perfect ones would lie on the dashed line.`, sample),
        predictedPlot(points),
      ),
      layout.figure(
        'Their residuals. A curve or a funnel is structure that the model misses.',
        residualPlot(points),
      ),
    );
  }
  const matrix = layout.figure(
    `${predictions}, counted by actual and predicted class.`,
    confusionPlot(confusion, classes),
  );
  const roc = rocPlot(shown);
  const caption = sentences(
    classes.length > 2 ? 'ROC curves of each class against the rest' : 'The ROC curve',
    folds.length > 1 ? 'on held-out rows, averaged over the splits.' : 'on held-out rows.',
    'The dashed line is chance.',
  );
  const curves = roc && layout.figure(caption, roc);
  return classes.length <= FEW_CLASSES ? sideBySide(matrix, curves) : [matrix, sideBySide(curves)];
}

export const scoresSection = (layout: Layout, subject: Subject): Content =>
  section('Scores', scoreTable(layout, subject), heldOutFigures(layout, subject));

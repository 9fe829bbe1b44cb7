/** A fitted curve with its bands and samples, and the room to see them. */
import { deviationsFor } from '../learners/gp/normal';
import { latentBand } from '../learners/gp/posterior';
import type { Model } from '../learners/model';
import { predictEncoded } from '../learners/predict';
import { isTargetLogged } from '../learners/problem';
import type { Encoded } from '../preprocess/encoder';
import type { Job } from '../runtime/job';
import { extent } from './extent';
import { formatValue } from './format';
import type { Band, Curve } from './picture';
import type { Span } from './plane';

/** The upright axis grows by whole steps of its range, so that it holds still as the settings move. */
const STEP = 0.05;
const MOST_STEPS = 40;

const SAMPLES = 3;

/** The values ± a radius, which is on the log scale if the target is logged. */
function around({ problem }: Model, values: Float64Array, radius: (node: number) => number) {
  const isLogged = isTargetLogged(problem);
  const side = (sign: number) =>
    values.map((value, node) =>
      isLogged ? value * Math.exp(sign * radius(node)) : value + sign * radius(node),
    );
  return { lower: side(-1), upper: side(1) };
}

export const hasBands = ({ intervals, report }: Model): boolean => !!(intervals ?? report.svm);

/** The widest kind of band comes first. */
export function bandedCurve(job: Job, model: Model, nodes: Encoded): Curve {
  const { intervals, report, settings } = model;
  const level = `${formatValue(100 * (intervals?.level ?? 0))}%`;
  const newRows = { kind: 'prediction', label: `${level} of new rows` } as const;
  const latent = latentBand(job, model, nodes, { samples: SAMPLES });
  if (latent && intervals?.method === 'posterior') {
    const { mean, lower, upper, deviations, samples } = latent;
    // Asking for the bounds would factorise the covariance a second time.
    const reach = deviationsFor(intervals.level);
    const noisy = around(model, mean, (node) => reach * Math.sqrt(deviations[node] ** 2 + intervals.noise));
    const credible: Band = { kind: 'credible', label: `${level} credible band`, lower, upper };
    return { kind: 'curve', values: mean, bands: [{ ...newRows, ...noisy }, credible], samples };
  }
  const { values, bounds } = predictEncoded(job, model, nodes, { scores: false, bounds: true });
  const bands: Band[] = bounds ? [{ ...newRows, ...bounds }] : [];
  if (report.svm) {
    const { epsilon } = settings.parameters;
    const label = `Tube, ε = ${formatValue(epsilon, 3)}`;
    bands.push({ kind: 'tube', label, ...around(model, values, () => epsilon) });
  }
  return { kind: 'curve', values, bands };
}

/** The span, widened to hold the curve and its bands unless they run far away. */
export function spanAround([min, max]: Span, { values, bands = [] }: Curve): Span {
  const [low, high] = extent(values, ...bands.flatMap(({ lower, upper }) => [lower, upper]));
  const step = STEP * (max - min);
  const room = (excess: number) => step * Math.min(MOST_STEPS, Math.max(0, Math.ceil(excess / step)));
  return [min - room(min - low), max + room(high - max)];
}

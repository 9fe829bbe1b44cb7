import type { Dataset } from '../learners/dataset';
import type { Model } from '../learners/model';
import { modelKernel } from '../learners/model-kernel';
import { hasTarget } from '../learners/problem';
import { pick } from '../linalg/vectors';
import type { Encoder } from '../preprocess/encoder';
import { MercerError, usageError } from '../runtime/errors';
import { checkCancelled, type Job } from '../runtime/job';
import { createRandom } from '../runtime/random';
import { plottedPositions } from '../selection/sample';
import { findColumn } from '../table/table';
import { componentPlane } from './component-plane';
import { spanAround } from './curve-bands';
import { defaultAxes } from './default-axes';
import { drawField } from './field';
import { kernelMap, readsObjects, type KernelMap } from './kernel-map';
import type { Axes, Picture, PictureRequest } from './picture';
import { extentOf, type PlaneAxis, type Span } from './plane';
import { slicePlane } from './slice';

/** Room on each side of the data, as a part of its range. */
const ROOM = 0.06;

/** A model with what it made of its training rows, aligned with `dataset.rows`. */
export interface Fitted {
  model: Model;
  support: Uint8Array;
  predicted: Float64Array;
}

function withRoom({ extent: [min, max], isLogged }: PlaneAxis): Span {
  const room = max > min ? ROOM * (max - min) : Math.max(1, ROOM * Math.abs(min));
  // A logged feature ends at 0, so its room below is measured on the log scale.
  const floor = isLogged ? min * (max > min ? (min / max) ** ROOM : 0.5) : -Infinity;
  return [Math.max(min - room, floor), max + room];
}

/** The upright axis of a line: the target for a curve, jitter for a strip of classes. */
function lineAxis({ table, problem, targets, rows }: Dataset, actual: Float64Array): PlaneAxis {
  if (problem.task !== 'regression') {
    const random = createRandom(0);
    return { label: '', isDate: false, coordinates: actual.map(() => random.uniform()), extent: [0, 1] };
  }
  const isDate = findColumn(table, problem.target).type === 'date';
  return {
    label: problem.target,
    isDate,
    coordinates: actual,
    extent: extentOf(pick(targets, rows)),
  };
}

type Marks = Omit<Picture['points'], 'x' | 'y'>;
type Window = NonNullable<PictureRequest['window']>;

function frame(x: PlaneAxis, y: PlaneAxis, window: Window, marks: Marks) {
  const describe = ({ label, isDate }: PlaneAxis, [min, max]: Span) => ({ label, isDate, min, max });
  return {
    x: describe(x, window.x),
    y: describe(y, window.y),
    points: { ...marks, x: x.coordinates.slice(), y: y.coordinates.slice() },
  };
}

export function mapPicture(
  { classes }: Dataset,
  { inputs }: Encoder,
  { x, y, caption }: KernelMap,
  marks: Marks,
  window: Window = { x: withRoom(x), y: withRoom(y) },
): Picture {
  const grid = { columns: 0, rows: 0 };
  return {
    axes: { kind: 'kernel' },
    ...frame(x, y, window, marks),
    caption,
    held: [],
    cells: [...new Set(inputs.flatMap(({ form, columns }) => (form === 'text' ? columns : [])))],
    field:
      classes.length > 0
        ? { kind: 'regions', ...grid, labels: new Uint16Array(), leads: new Float32Array() }
        : { kind: 'surface', ...grid, values: new Float32Array() },
  };
}

function extended(axis: PlaneAxis, beyond: number): Span {
  const [min, max] = withRoom(axis);
  const room = beyond * (axis.extent[1] - axis.extent[0]);
  return [axis.isLogged ? min : min - room, max + room];
}

/** Null if the kernel refuses some of the plane's points, as χ² does negative numbers, even within the data's range. */
function planePicture(
  job: Job,
  dataset: Dataset,
  model: Model,
  marks: Marks,
  request: PictureRequest & { axes: Axes },
): Picture | null {
  const { axes } = request;
  const plane =
    axes.kind === 'features'
      ? slicePlane(dataset, model.encoder, axes, marks.rows)
      : componentPlane(dataset, model.encoder, marks.rows);
  const { x, caption, held } = plane;
  const y = plane.y ?? lineAxis(dataset, marks.actual);
  const beyond = !plane.y && model.problem.task === 'regression' ? (request.beyond ?? 0) : 0;
  const wanted = request.window ?? { x: extended(x, beyond), y: withRoom(y) };
  const fromData = ([min, max]: Span, { extent: [least] }: PlaneAxis): Span => [
    max > least ? Math.max(min, least) : min,
    max,
  ];
  const narrower = { x: fromData(wanted.x, x), y: plane.y ? fromData(wanted.y, y) : wanted.y };
  const grid = { columns: Math.round(request.columns * (1 + 2 * beyond)), rows: request.rows };
  for (const window of [wanted, narrower]) {
    try {
      const field = drawField(job, model, plane, window, grid);
      const makesRoom = field.kind === 'curve' && !request.window && (beyond > 0 || field.bands);
      const shown = makesRoom ? { ...window, y: spanAround(window.y, field) } : window;
      return { axes, ...frame(x, y, shown, marks), caption, held, field };
    } catch (error) {
      checkCancelled(job);
      const mayRefuse = model.encoder.inputs.some(({ form }) => form !== 'scaled');
      if (!(error instanceof MercerError && mayRefuse)) throw error;
    }
  }
  return null;
}

/** A picture of the real model, never of a refit on the features shown. */
export function drawPicture(job: Job, dataset: Dataset, fitted: Fitted, request: PictureRequest): Picture {
  const { model } = fitted;
  const { encoder } = model;
  if (request.window && Object.values(request.window).some(([min, max]) => min >= max)) {
    throw usageError('Each side of the plot must run from a smaller number to a larger one.');
  }
  const positions = plottedPositions(dataset);
  const rows = positions.map((position) => dataset.rows[position]);
  const predicted = pick(fitted.predicted, positions);
  const isJudged = hasTarget(model.problem);
  const marks = {
    total: dataset.rows.length,
    rows,
    actual: isJudged ? pick(dataset.targets, rows) : predicted.slice(),
    predicted,
    support: Uint8Array.from(positions, (position) => fitted.support[position]),
  };
  const shows = isJudged ? {} : { shows: 'outliers' as const };
  const axes = request.axes ?? (readsObjects(model) ? { kind: 'kernel' } : defaultAxes(dataset));
  // A given matrix has values only for its own rows.
  const hasPlane =
    axes.kind !== 'kernel' &&
    encoder.columns.some(({ type }) => type !== 'text') &&
    encoder.inputs.every(({ form }) => form !== 'matrix');
  const onPlane = hasPlane && planePicture(job, dataset, model, marks, { ...request, axes });
  if (onPlane) return { ...onPlane, ...shows };

  const map = kernelMap(job, dataset, { encoder, kernel: modelKernel(model) }, rows);
  const caption = [
    request.axes && axes.kind !== 'kernel' && 'This kernel is not defined all over the chosen axes.',
    map.caption,
    `The model uses all the components, so no ${dataset.classes.length > 0 ? 'boundary' : 'surface'} is drawn.`,
  ];
  const captioned = { ...map, caption: caption.filter(Boolean).join(' ') };
  return { ...mapPicture(dataset, encoder, captioned, marks, request.window), ...shows };
}

import type { Dataset } from '../learners/dataset';
import type { Model } from '../learners/model';
import { pick } from '../linalg/vectors';
import { usageError } from '../runtime/errors';
import type { Job } from '../runtime/job';
import { createRandom } from '../runtime/random';
import { plottedPositions } from '../selection/sample';
import { findColumn } from '../table/table';
import { componentPlane } from './component-plane';
import { defaultAxes } from './default-axes';
import { drawField } from './field';
import type { Picture, PictureRequest } from './picture';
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
  if (problem.task === 'classification') {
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

/** A picture of the real model, never of a refit on the features shown. */
export function drawPicture(job: Job, dataset: Dataset, fitted: Fitted, request: PictureRequest): Picture {
  const { model, support, predicted } = fitted;
  if (request.window && Object.values(request.window).some(([min, max]) => min >= max)) {
    throw usageError('Each side of the plot must run from a smaller number to a larger one.');
  }
  const positions = plottedPositions(dataset);
  const rows = positions.map((position) => dataset.rows[position]);
  const actual = pick(dataset.targets, rows);
  const axes = request.axes ?? defaultAxes(dataset);
  const plane =
    axes.kind === 'features'
      ? slicePlane(dataset, model.encoder, axes, rows)
      : componentPlane(dataset, model.encoder, rows);
  const { x, caption, held } = plane;
  const y = plane.y ?? lineAxis(dataset, actual);
  const window = request.window ?? { x: withRoom(x), y: withRoom(y) };
  const describe = ({ label, isDate }: PlaneAxis, [min, max]: Span) => ({ label, isDate, min, max });
  return {
    axes,
    x: describe(x, window.x),
    y: describe(y, window.y),
    caption,
    held,
    field: drawField(job, model, plane, window, request),
    points: {
      total: dataset.rows.length,
      rows,
      x: x.coordinates.slice(),
      y: y.coordinates.slice(),
      actual: actual.slice(),
      predicted: Float64Array.from(positions, (position) => predicted[position]),
      support: Uint8Array.from(positions, (position) => support[position]),
    },
  };
}

/** The plane of the first two principal components of the scaled, encoded features, through their mean. */
import type { Dataset } from '../learners/dataset';
import { encode } from '../preprocess/encode';
import {
  unscaledValue,
  type ColumnEncoding,
  type Encoder,
  type Input,
  type InputSpec,
} from '../preprocess/encoder';
import { counted } from '../runtime/wording';
import { sampleRows } from '../selection/sample';
import { cellText } from '../table/cells';
import { findColumn } from '../table/table';
import { componentAxis, heldColumn, type Plane } from './plane';
import { dotAt, principalComponents, type Component } from './principal-components';

/** The components are found on a sample of about this many cells, within these numbers of rows. */
const SAMPLE_CELLS = 600_000;
const FEWEST_SAMPLE_ROWS = 50;
const MOST_SAMPLE_ROWS = 5000;

function featureCount(encoding: ColumnEncoding): number {
  if (encoding.type === 'text') return 0;
  return encoding.type === 'category' ? encoding.levels.length : 1;
}

/** All of a model's numbers and categories as one scaled vector, whichever of them its inputs read. */
function scaledSpace(dataset: Dataset, { columns }: Encoder) {
  const places = new Map<string, { encoding: ColumnEncoding; start: number }>();
  let width = 0;
  for (const encoding of columns) {
    places.set(encoding.name, { encoding, start: width });
    width += featureCount(encoding);
  }
  const names = columns.filter(({ type }) => type !== 'text').map(({ name }) => name);
  const whole: Encoder = { columns, inputs: [{ form: 'scaled', columns: names }] };

  const encodeRows = (rows: Int32Array): Float64Array => {
    const [input] = encode(whole, dataset.table, rows).encoded.inputs;
    return 'values' in input ? input.values : new Float64Array();
  };

  const featuresOf = (point: Float64Array, name: string, form: InputSpec['form']): number[] => {
    const place = places.get(name);
    if (!place) return [];
    const { encoding, start } = place;
    if (form === 'raw' && 'factor' in encoding) {
      const { median, centre, factor } = encoding;
      return [factor === 0 ? unscaledValue(encoding, median) : centre + point[start] / factor];
    }
    return [...point.subarray(start, start + featureCount(encoding))];
  };

  /** Text has no place in the space, so it is held at its commonest cell. */
  const heldCell = (name: string) =>
    cellText(heldColumn(dataset, findColumn(dataset.table, name), NaN, 1), 0) ?? '';

  const toInput = (points: Float64Array[], { form, columns: read }: InputSpec): Input => {
    if (form === 'text') return { width: read.length, cells: points.flatMap(() => read.map(heldCell)) };
    const values = points.flatMap((point) => read.flatMap((name) => featuresOf(point, name, form)));
    return { width: values.length / points.length, values: Float64Array.from(values) };
  };
  return { width, columnCount: names.length, encodeRows, toInput };
}

function planeCaption(components: Component[], columnCount: number): string {
  if (components.length === 0) return 'No feature varies, so the model is the same everywhere.';
  const shape =
    components.length === 1
      ? 'along the one principal component'
      : 'on the plane of the first two principal components';
  return `The model ${shape} of its ${counted(columnCount, 'feature')}, through their mean.`;
}

export function componentPlane(dataset: Dataset, encoder: Encoder, plotted: Int32Array): Plane {
  const { width, columnCount, encodeRows, toInput } = scaledSpace(dataset, encoder);
  const batch = Math.max(FEWEST_SAMPLE_ROWS, Math.min(MOST_SAMPLE_ROWS, Math.floor(SAMPLE_CELLS / width)));
  const { mean, components } = principalComponents(encodeRows(sampleRows(dataset.rows, batch)), width);

  const coordinates = [new Float64Array(plotted.length), new Float64Array(plotted.length)];
  for (let first = 0; first < plotted.length; first += batch) {
    const rows = plotted.subarray(first, first + batch);
    const values = encodeRows(rows);
    components.forEach(({ direction }, k) => {
      const origin = dotAt(direction, mean);
      rows.forEach((_, i) => (coordinates[k][first + i] = dotAt(direction, values, i * width) - origin));
    });
  }

  const pointAt = (position: number[]) =>
    mean.map((origin, j) =>
      components.reduce((sum, { direction }, k) => sum + position[k] * direction[j], origin),
    );
  return {
    x: componentAxis('Principal component 1', components.at(0)?.share ?? 0, coordinates[0]),
    y:
      components.length > 1
        ? componentAxis('Principal component 2', components[1].share, coordinates[1])
        : null,
    caption: planeCaption(components, columnCount),
    held: [],
    encodeAt(xs, ys) {
      const points = Array.from(xs, (x, i) => pointAt([x, ys[i]]));
      return { rows: points.length, inputs: encoder.inputs.map((spec) => toInput(points, spec)) };
    },
  };
}

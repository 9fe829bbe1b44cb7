/** The legend and the numbers that go with a model's picture when it is saved. */
import type { CsvCell } from '@core/table/write-csv';
import type { Picture } from '@core/views/picture';
import { formatCount, formatDate, formatValue } from '../ui/format';
import type { ChartTheme } from './chart-theme';
import type { LegendEntry } from './figure';
import { DASHES } from './line-plot';
import { CIRCLE, CROSS, RAMP, classColour, classShape } from '@core/views/palette';
import { DOTTED_RING, colourSpan, type Overlays, type PictureView } from './picture-plot';

export function pictureLegend(view: PictureView, overlays: Overlays, theme: ChartTheme): LegendEntry[] {
  const { picture, target, classes, isSvm } = view;
  if (picture.field.kind === 'curve') {
    return [
      { label: 'Rows', shape: CIRCLE, colour: theme.classes[0] },
      { label: 'Model', shape: 'M-1 -0.2H1V0.2H-1Z', radius: 7, colour: theme.classes[1] },
    ];
  }
  if (picture.field.kind === 'surface') {
    const [low, high] = colourSpan(picture).map((end) => formatValue(end));
    return [{ label: `${target} (shading predicted, dots actual)`, ramp: RAMP, low, high }];
  }
  return [
    ...classes.map((label, index) => ({
      label,
      shape: classShape(index),
      colour: classColour(theme, index),
    })),
    { label: 'Boundary', shape: 'M-1 0H1', radius: 7 },
    isSvm && overlays.margins && { label: '±1 margin', shape: DASHES },
    isSvm && overlays.support && { label: 'Free SV', shape: CIRCLE, radius: 5.5 },
    isSvm && overlays.support && { label: 'Bounded SV', shape: DOTTED_RING, radius: 5.5 },
    overlays.errors && { label: 'Error', shape: CROSS, radius: 3.5 },
  ].filter((entry) => entry !== false);
}

export function pictureCaption({ picture: { caption, points } }: PictureView): string {
  const sample = `Showing a random ${formatCount(points.rows.length)} of ${formatCount(points.total)} rows.`;
  return `${caption ?? ''} ${points.total > points.rows.length ? sample : ''}`.trim();
}

const along = ({ isDate }: Picture['x'], value: number): CsvCell => (isDate ? formatDate(value) : value);
const node = (axis: Picture['x'], index: number, count: number): CsvCell =>
  along(axis, axis.min + ((axis.max - axis.min) * index) / (count - 1));

/** The rows drawn, then the model's prediction at each node of the grid. */
export function pictureTable({ picture: { x, y, field, points }, classes }: PictureView): CsvCell[][] {
  const outcome = (value: number) => classes[value] ?? value;
  const hasY = field.kind !== 'curve' && y.label !== '';
  const place = (across: CsvCell, up: CsvCell) => (hasY ? [across, up] : [across]);
  const rows = Array.from(points.rows, (row, at): CsvCell[] => [
    'data',
    row + 1,
    ...place(along(x, points.x[at]), along(y, points.y[at])),
    outcome(points.actual[at]),
    outcome(points.predicted[at]),
    [null, 'free', 'bounded'][points.support[at]],
  ]);
  const values = field.kind === 'regions' ? field.labels : field.values;
  const columns = field.kind === 'curve' ? values.length : field.columns;
  const grid = Array.from(hasY ? values : values.subarray(0, columns), (value, at): CsvCell[] => [
    'model',
    null,
    ...place(node(x, at % columns, columns), node(y, Math.floor(at / columns), values.length / columns)),
    null,
    outcome(value),
    null,
  ]);
  return [
    ['part', 'row', ...place(x.label, y.label), 'actual', 'predicted', 'support vector'],
    ...rows,
    ...grid,
  ];
}

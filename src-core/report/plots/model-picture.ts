/** The model along one line or plane, under its training rows. */
import { SUPPORT } from '../../learners/learner';
import { counted } from '../../runtime/wording';
import {
  CHANCE_LABEL,
  chanceLines,
  leadLines,
  leadsOf,
  outlines,
  type Line,
  type Regions,
} from '../../views/contours';
import { extent } from '../../views/extent';
import { BAND_OPACITY, CIRCLE, classShape, CROSS } from '../../views/palette';
import { isMap, type Curve, type Picture } from '../../views/picture';
import { markup, type Content } from '../markup';
import * as plot from './frame';
import type { Area } from './frame';

const SURFACE_BANDS = 20;
/** More rings than this would hide the points. */
const MOST_RINGS = 400;

export interface PictureSubject {
  target: string;
  classes: string[];
  /** Whether a lead of 1 is an SVM's margin. */
  margins: boolean;
}

const inPixels = (lines: Line[], { width, height }: Area): Line[] =>
  lines.map((line) => line.map(([x, y]) => [x * width, (1 - y) * height]));

const filled = (lines: Line[], area: Area, colour: string, opacity = 1) =>
  markup`<path fill-rule="evenodd" fill="${colour}" opacity="${opacity}" d="${plot.pathOf(inPixels(lines, area))}"/>`;

const solid = (lines: Line[]) => markup`<path class="boundary" d="${plot.pathOf(lines)}"/>`;
const rings = (marks: Content) => markup`<g fill="none" stroke="#4a5261" stroke-width=".13">${marks}</g>`;
const crosses = (marks: Content) => markup`<g fill="none" stroke="#181c24" stroke-width=".4">${marks}</g>`;
const dots = (marks: Content) => markup`<g stroke="#fff" stroke-width=".22">${marks}</g>`;

/** A mark on each of the picture's points that `mark` gives a shape. */
function marked(
  { points }: Picture,
  area: Area,
  size: number,
  mark: (at: number) => [string, string?] | false,
) {
  const radius = size * plot.dotRadius(points.rows.length, area);
  return Array.from(points.rows, (_, at) => {
    const [x, y, look] = [area.x(points.x[at]), area.y(points.y[at]), mark(at)];
    return look && Number.isFinite(x + y) && plot.stamp(look[0], x, y, radius, look[1]);
  });
}

/** Rings on the support vectors, and their key; null if there are none or too many. */
function supportRings(picture: Picture) {
  const { support } = picture.points;
  const vectors = support.filter((kind) => kind !== SUPPORT.none).length;
  if (vectors === 0 || vectors > MOST_RINGS) return null;
  return {
    key: plot.keyEntry(rings(plot.stamp(CIRCLE, 0, 0, 5.5)), 'Support vector'),
    marks: (area: Area) =>
      rings(marked(picture, area, 1.9, (at) => support[at] !== SUPPORT.none && [CIRCLE])),
  };
}

function classPicture(picture: Picture, field: Regions, { classes, margins }: PictureSubject): Content {
  const { x, y, points } = picture;
  const isWrong = (at: number) => points.actual[at] !== points.predicted[at];
  const errors = points.rows.filter((_, at) => isWrong(at)).length;
  const ringed = supportRings(picture);
  const hasGround = !isMap(picture);
  const plane = y.label ? `${x.label} and ${y.label}` : x.label;
  const description = `${hasGround ? 'Regions' : 'Kernel PCA map'} of ${counted(classes.length, 'class', 'classes')} over ${plane}, with ${counted(points.rows.length, 'training row')}${picture.shows ? '' : `, ${errors} of them misclassified`}.`;
  return [
    plot.legend(
      plot.classEntries(classes),
      hasGround && plot.keyEntry(solid([plot.KEY_LINE]), 'Boundary'),
      field.chances && plot.keyEntry(plot.dashed([plot.KEY_LINE]), CHANCE_LABEL),
      hasGround && margins && plot.keyEntry(plot.dashed([plot.KEY_LINE]), 'Margin'),
      ringed?.key,
      errors > 0 && plot.keyEntry(crosses(plot.stamp(CROSS, 0, 0, 3.2)), 'Training error'),
    ),
    plot.framed({ ...plot.FULL, description, x, y: y.label ? y : { ...y, ticks: [] } }, (area) => [
      [...new Set(field.labels)].map((label) =>
        filled(outlines(field, leadsOf(field, label), 0), area, plot.colourOf(label), 0.14),
      ),
      margins && plot.dashed(inPixels(leadLines(field, 1), area)),
      field.chances && plot.dashed(inPixels(chanceLines(field), area)),
      solid(inPixels(leadLines(field, 0), area)),
      dots(
        marked(picture, area, 1, (at) => [classShape(points.actual[at]), plot.colourOf(points.actual[at])]),
      ),
      ringed?.marks(area),
      crosses(marked(picture, area, 1, (at) => isWrong(at) && [CROSS])),
    ]),
  ];
}

function curvePicture(
  picture: Picture,
  { values, bands = [], samples = [] }: Curve,
  description: string,
): Content {
  const colour = plot.colourOf(1);
  const ringed = supportRings(picture);
  const tinted = (path: string, opacity: number) =>
    markup`<path fill="${colour}" opacity="${opacity}" d="${path}"/>`;
  const thin = (lines: Line[]) =>
    markup`<path fill="none" stroke="#4a5261" stroke-width=".6" opacity=".6" d="${plot.pathOf(lines)}"/>`;
  return [
    bands.length > 0 &&
      plot.legend(
        bands.map(({ kind, label }) => plot.keyEntry(tinted('M-7 -5H7V5H-7Z', BAND_OPACITY[kind]), label)),
        samples.length > 0 && plot.keyEntry(thin([plot.KEY_LINE]), 'Posterior sample'),
        ringed?.key,
      ),
    plot.framed({ ...plot.FULL, description, x: picture.x, y: picture.y }, (area) => {
      const line = (heights: Float64Array): Line =>
        Array.from(heights, (value, node) => [(area.width * node) / (heights.length - 1), area.y(value)]);
      return [
        bands.map(({ kind, lower, upper }) =>
          tinted(plot.pathOf([[...line(lower), ...line(upper).reverse()]]), BAND_OPACITY[kind]),
        ),
        samples.length > 0 && thin(samples.map(line)),
        dots(marked(picture, area, 1, () => [CIRCLE, plot.colourOf(0)])),
        ringed?.marks(area),
        plot.curve(line(values), colour),
      ];
    }),
  ];
}

export function modelPicture(picture: Picture, subject: PictureSubject): Content {
  const { x, y, field, points } = picture;
  if (field.kind === 'regions') return classPicture(picture, field, subject);
  const rows = counted(points.rows.length, 'training row');
  if (field.kind === 'curve') {
    const description = `The predicted ${subject.target} along ${x.label}, through ${rows}.`;
    return curvePicture(picture, field, description);
  }
  const [low, high] = extent(points.actual);
  const span: [number, number] = [low, high > low ? high : low + 1];
  const level = (band: number) => low + ((span[1] - low) * band) / SURFACE_BANDS;
  const description = `${isMap(picture) ? 'Kernel PCA map of' : 'The predicted'} ${subject.target} over ${x.label} and ${y.label}, with ${rows} coloured by their actual value.`;
  const colourBar = { label: subject.target, min: low, max: span[1] };
  return plot.framed({ ...plot.FULL, description, x, y, colourBar }, (area) => [
    Array.from({ length: SURFACE_BANDS }, (_, band) =>
      filled(
        outlines(field, field.values, band === 0 ? extent(field.values)[0] : level(band)),
        area,
        plot.shadeOf(level(band + 0.5), span),
      ),
    ),
    dots(marked(picture, area, 1.3, (at) => [CIRCLE, plot.shadeOf(points.actual[at], span)])),
    supportRings(picture)?.marks(area),
  ]);
}

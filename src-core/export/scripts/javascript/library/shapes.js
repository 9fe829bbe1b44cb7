import { counted } from '../cells.js';
import { exactly, numbersIn, rowFault } from './distributions.js';
import { dot, gaussianKernel, periodicEmbed } from './vectors.js';

// ---- Kernels on curves, angles and rankings ----

function resample(curve, points) {
  const last = curve.length - 1;
  return Float64Array.from({ length: points }, (_, point) => {
    const place = (point * last) / Math.max(1, points - 1);
    const left = Math.floor(place);
    return curve[left] + (place - left) * (curve[Math.min(left + 1, last)] - curve[left]);
  });
}

/** A curve's derivative of this order, on so many points, scaled so that a squared distance is a mean. */
function differenced(row, order, points) {
  const given = numbersIn(row);
  if (given.length <= order)
    throw rowFault(row, `this kernel needs a curve of at least ${counted(order + 1, 'point')}.`);
  let curve = resample(given, points);
  for (let step = 0; step < order; step++)
    curve = curve.subarray(1).map((value, at) => (value - curve[at]) * (points - 1));
  return curve.map((value) => value / Math.sqrt(curve.length));
}

export const l2Embed = (row, { points }) => differenced(row, 0, points);

export const l2Kernel = gaussianKernel;

export const derivativeEmbed = (row, { points }) => differenced(row, 1, points);

export const derivativeKernel = gaussianKernel;

export const curvatureEmbed = (row, { points }) => differenced(row, 2, points);

export const curvatureKernel = gaussianKernel;

export const circleEmbed = periodicEmbed;

export const circleKernel = (x, z, { kappa }) => gaussianKernel(x, z, { gamma: kappa / 2 });

/** 1 or −1 for each pair of items, by which is ranked first. */
function pairSigns(row, { items }) {
  const ranks = [...exactly(row, items, 'rank')];
  const first = ranks.includes(0) ? 0 : 1;
  const absent = ranks.findIndex((_, at) => !ranks.includes(first + at));
  if (absent >= 0) {
    throw rowFault(
      row,
      `no item has rank ${first + absent}. A ranking has each of ${first} to ${first + items - 1} once.`,
    );
  }
  return ranks.flatMap((rank, i) => ranks.slice(i + 1).map((other) => Math.sign(other - rank)));
}

export const kendallEmbed = pairSigns;

export const kendallKernel = (x, z) => dot(x, z) / x.length;

export const mallowsEmbed = pairSigns;

export function mallowsKernel(x, z, { gamma }) {
  const discordant = (x.length - dot(x, z)) / 2;
  return Math.exp(-gamma * discordant);
}

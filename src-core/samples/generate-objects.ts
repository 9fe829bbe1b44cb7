/** Small tables for the kernels on things that are not vectors, as CSV. */
import { createRandom } from '../runtime/random';
import { writeCsv } from '../table/write-csv';

type Random = ReturnType<typeof createRandom>;
type Cell = string | number;

const round = (value: number): number => Number(value.toFixed(3));
const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));
const below = (random: Random, count: number): number => Math.floor(random.uniform() * count);
const oneOf = (random: Random, items: ArrayLike<string>): string => items[below(random, items.length)];
const numbered = (name: string, count: number): string[] => times(count, (at) => `${name}_${at + 1}`);

/** Rows take turns to be on side 0 and side 1. */
const tableOf =
  (header: string[], makeRow: (random: Random, side: number) => Cell[]) =>
  (rows: number): string => {
    const random = createRandom(0);
    return writeCsv([header, ...times(rows, (row) => makeRow(random, row % 2))]);
  };

export const motifs = tableOf(['sequence', 'class'], (random, side) => {
  const bases = times(40, () => oneOf(random, 'ACGT'));
  if (side === 1) bases.splice(below(random, 30), 10, ...'TTGACATATA');
  return [bases.join(''), ['background', 'motif'][side]];
});

export const typos = tableOf(['typed', 'meant'], (random, side) => {
  const meant = ['conservation', 'conversation'][side];
  const slip = (letter: string) => (random.uniform() < 0.25 ? oneOf(random, 'abcdefghilmnoprstu') : letter);
  const letters = [...meant].map((letter) =>
    random.uniform() < 0.15 ? letter + slip(letter) : slip(letter),
  );
  return [letters.join(''), meant];
});

export const reviews = tableOf(['review', 'verdict'], (random, side) => {
  const words = [
    ['poor', 'dull', 'awful'],
    ['good', 'lovely', 'great'],
  ];
  const remark = () => {
    const isDenied = random.uniform() < 0.4;
    const word = oneOf(random, words[isDenied ? 1 - side : side]);
    return `${oneOf(random, ['food', 'room', 'view', 'service'])} was ${isDenied ? 'not ' : ''}${word}`;
  };
  return [`The ${remark()}, and the ${remark()}.`, ['unhappy', 'happy'][side]];
});

export const dice = tableOf([...numbered('face', 6), 'die'], (random, side) => {
  const counts = times(6, () => 0);
  const throws = 30 + below(random, 170);
  for (let at = 0; at < throws; at++) counts[side === 1 && random.uniform() < 0.2 ? 5 : below(random, 6)]++;
  return [...counts, ['fair', 'loaded'][side]];
});

/** Both kinds have mean 0 and variance 1. */
export const humps = tableOf(['draws', 'shape'], (random, side) => {
  const draw = () =>
    side === 0 ? random.normal() : Math.sign(random.normal()) * 0.95 + 0.31 * random.normal();
  const draws = times(20 + below(random, 15), () => round(draw()));
  // Without brackets, a leading minus would be escaped as a spreadsheet's formula.
  return [`[${draws.join(' ')}]`, ['one hump', 'two humps'][side]];
});

/** The peak's height is hidden by each curve's own level and tilt. */
export const peaks = tableOf([...numbered('at', 30), 'height'], (random) => {
  const [height, level, tilt] = [random.uniform(), random.normal(), 0.5 * random.normal()];
  const value = (t: number) => level + tilt * t + height * Math.exp(-40 * (t - 0.5) ** 2);
  return [...times(30, (at) => round(value(at / 29) + 0.002 * random.normal())), round(height)];
});

export const wind = tableOf(['direction', 'temperature'], (random) => {
  const degrees = below(random, 360);
  const radians = (degrees * Math.PI) / 180;
  return [degrees, round(12 - 6 * Math.cos(radians) + 2 * Math.sin(2 * radians) + random.normal())];
});

export const rankings = tableOf(['ranks', 'taste'], (random, side) => {
  const liking = times(8, (item) => (side === 0 ? item : (item + 3) % 8) + 2.5 * random.normal());
  const ranks = liking.map((own) => liking.filter((other) => other <= own).length);
  return [ranks.join(' '), ['sweet', 'savoury'][side]];
});

/** A ring or a chain of six carbons, with other atoms attached. */
export const molecules = tableOf(['edges', 'atoms', 'shape'], (random, side) => {
  const edges = times(5 + side, (node) => `${node}-${(node + 1) % 6}`);
  const added = times(2 + below(random, 4), () => oneOf(random, 'CNO'));
  added.forEach((_, at) => edges.push(`${below(random, 6 + at)}-${6 + at}`));
  return [edges.join(' '), [...'CCCCCC', ...added].join(' '), ['chain', 'ring'][side]];
});

/** The Gaussian kernel between points of two rings, whose coordinates are not given. */
export function similarities(rows: number): string {
  const random = createRandom(0);
  const points = times(rows, (row) => {
    const [radius, angle] = [0.5 + (row % 2) + 0.2 * random.normal(), 2 * Math.PI * random.uniform()];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  const lines = points.map(([x, y], row) => [
    ...points.map(([u, v]) => Number(Math.exp(-((x - u) ** 2) - (y - v) ** 2).toPrecision(12))),
    ['inner', 'outer'][row % 2],
  ]);
  return writeCsv([[...numbered('with', rows), 'ring'], ...lines]);
}

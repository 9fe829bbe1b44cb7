/** Where a sweep's points go in its picture. An axis gives each of its values one unit of room. */
import { bestCell } from '@core/tuning/judge';
import type { Axis, Cell, Point } from '@core/tuning/results';
import type { Region } from './design';

export interface ShownAxis extends Axis {
  label: string;
  log: boolean;
}

export interface Place {
  x: number;
  y: number;
}

export interface Spot extends Place {
  /** The points that fall here; several when parameters are hidden. */
  points: Point[];
  /** The best of those that are done. */
  cell: Cell | undefined;
}

/** A value's place along an axis, with a fraction if it lies between two of the axis's values. */
export function placeOf({ values, log }: Pick<ShownAxis, 'values' | 'log'>, value: number): number {
  const above = values.findIndex((candidate) => candidate >= value);
  if (above < 0) return values.length - 1;
  if (above === 0 || values[above] === value) return above;
  const [low, high] = [values[above - 1], values[above]];
  const share = log && low > 0 ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
  return above - 1 + share;
}

export const positionOf = ([across, up]: ShownAxis[], point: Point): Place => ({
  x: placeOf(across, point[across.name]),
  y: up ? placeOf(up, point[up.name]) : 0,
});

/** From left to right. `cells[i]` is the result of `points[i]`, if it has one. */
export function layOut(
  axes: ShownAxis[],
  points: Point[],
  cells: (Cell | undefined)[],
  metric: string,
): Spot[] {
  const groups = new Map<string, Omit<Spot, 'cell'> & { done: Cell[] }>();
  points.forEach((point, index) => {
    const { x, y } = positionOf(axes, point);
    const group = groups.get(`${x} ${y}`) ?? { x, y, points: [], done: [] };
    groups.set(`${x} ${y}`, group);
    group.points.push(point);
    if (cells[index]) group.done.push(cells[index]);
  });
  return [...groups.values()]
    .map(({ done, ...spot }) => ({ ...spot, cell: done.at(Math.max(0, bestCell(done, metric))) }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
}

/** The nearest spot in a direction, keeping to the line where it can; `from` if there is none. */
export function neighbour(spots: Spot[], from: number, [right, up]: readonly [number, number]): number {
  const costs = spots.map(({ x, y }) => {
    const [dx, dy] = [x - spots[from].x, y - spots[from].y];
    const ahead = dx * right + dy * up;
    return ahead > 0 ? ahead + 2 * Math.abs(dx * up - dy * right) : Infinity;
  });
  return costs.reduce((best, cost, index) => (cost < costs[best] ? index : best), from);
}

/** The tiles that a drag touches, or with `outwards` the nearest values that enclose it. */
export function regionBetween(axes: ShownAxis[], from: Place, to: Place, outwards: boolean): Region {
  const [down, up] = outwards ? [Math.floor, Math.ceil] : [Math.round, Math.round];
  return Object.fromEntries(
    axes.map(({ name, values }, index) => {
      const ends = index === 0 ? [from.x, to.x] : [from.y, to.y];
      const inside = (place: number) => Math.max(0, Math.min(values.length - 1, place));
      return [name, [inside(down(Math.min(...ends))), inside(up(Math.max(...ends)))]];
    }),
  );
}

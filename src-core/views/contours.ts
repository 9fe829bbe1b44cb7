import { contours } from 'd3-contour';
import type { Picture } from './picture';

type Grid = { columns: number; rows: number };
export type Regions = Extract<Picture['field'], { kind: 'regions' }>;

/** Points as fractions of the grid, from its first node (0) to its last (1). */
export type Line = number[][];

/** Where the values cross the level. d3 closes its rings around the grid's edge; those stretches are cut out. */
export function isolines({ columns, rows }: Grid, values: ArrayLike<number>, level: number): Line[] {
  const rings = contours()
    .size([columns, rows])
    .contour(values as number[], level)
    .coordinates.flat();
  const lines: Line[] = [];
  for (const ring of rings) {
    let line: Line = [];
    for (const [x, y] of ring) {
      // Node i is at i + ½ in d3's coordinates.
      if (x > 0 && x < columns && y > 0 && y < rows) {
        line.push([(x - 0.5) / (columns - 1), (y - 0.5) / (rows - 1)]);
      } else if (line.length > 0) {
        lines.push(line);
        line = [];
      }
    }
    lines.push(line);
  }
  return lines.filter((line) => line.length > 1);
}

/** The lines along which some class leads by `level`: 0 is the boundary and 1 an SVM's margins. */
export function leadLines(field: Regions, level: number): Line[] {
  const present = [...new Set(field.labels)];
  // Every boundary has two sides, so the last class adds none of its own.
  if (level === 0) present.pop();
  const signed = new Float32Array(field.leads.length);
  return present.flatMap((label) => {
    for (let node = 0; node < signed.length; node++) {
      // Where votes are tied the lead is 0, and the node must still count against every other class.
      const lead = Math.max(field.leads[node], 1e-9);
      signed[node] = field.labels[node] === label ? lead : -lead;
    }
    return isolines(field, signed, level);
  });
}

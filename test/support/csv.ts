import { createRandom } from '@core/runtime/random';

const csv = (header: string, rows: number, line: (row: number) => unknown[]) =>
  `${[header, ...Array.from({ length: rows }, (_, row) => line(row).join(','))].join('\n')}\n`;

/** y = 3 + 2a − b exactly. */
export const planeCsv = (rows = 30) =>
  csv('a,b,y', rows, (row) => [row, (row * row) % 7, 3 + 2 * row - ((row * row) % 7)]);

/** Classes c0, c1, … around centres 10 apart, with that much noise in each direction. */
export function blobsCsv({ rows = 60, classes = 2, noise = 1 } = {}) {
  const random = createRandom(1);
  return csv('x,y,kind', rows, (row) => {
    const label = row % classes;
    const around = (centre: number) => (centre + noise * random.normal()).toFixed(4);
    return [around(10 * label), around(10 * (label % 2)), `c${label}`];
  });
}

/** With these settings, noise that keeps an SVM busy for far longer than any test waits. */
export const endless = {
  csv: () => blobsCsv({ rows: 30_000, noise: 1000 }),
  kernel: 'gaussian(gamma=50)',
  C: 1e6,
};

import type { Point } from '../tuning/results';

/** The same text for equal data, whatever the order of its fields. JSON alone would take C = inf for null. */
export const keyOf = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) => {
    if (value === Infinity) return 'inf';
    return value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  });

export const pointKey = (point: Point): string => Object.entries(point).sort().join(';');

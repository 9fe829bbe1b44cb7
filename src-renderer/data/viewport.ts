/** Which rows and columns of a large table are in view. */
export const ROW_HEIGHT = 28;
export const COLUMN_WIDTH = 156;

/** Browsers cap an element's height (Firefox near 17.9 million pixels, less when zoomed). */
const MOST_PIXELS = 6_000_000;

export const scrollHeight = (rows: number): number => Math.min(rows * ROW_HEIGHT, MOST_PIXELS);

/** The indices in view, and how many pixels of the first have scrolled out. */
function inView(count: number, size: number, start: number, length: number) {
  const first = Math.floor(start / size);
  const end = Math.min(count, Math.ceil((start + length) / size));
  return {
    indices: Array.from({ length: end - first }, (_, index) => first + index),
    hidden: start - first * size,
  };
}

/** Past the cap, a pixel of scrolling moves the rows by more than a pixel. */
export function visibleRows(rows: number, scrollTop: number, height: number) {
  const travel = scrollHeight(rows) - height;
  const share = travel > 0 ? Math.min(1, Math.max(0, scrollTop / travel)) : 0;
  return inView(rows, ROW_HEIGHT, Math.round(share * Math.max(0, rows * ROW_HEIGHT - height)), height);
}

export const visibleColumns = (columns: number, scrollLeft: number, width: number): number[] =>
  // One more on each side, so that Tab finds the next header and scrolls to it.
  inView(columns, COLUMN_WIDTH, Math.max(0, scrollLeft - COLUMN_WIDTH), width + 2 * COLUMN_WIDTH).indices;

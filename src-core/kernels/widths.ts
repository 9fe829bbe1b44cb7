/** A width for each column: a term with `widths` compares x₁/w₁, x₂/w₂, … in place of x₁, x₂, … */
import { inputColumns } from '../preprocess/encode';
import type { Encoder } from '../preprocess/encoder';
import type { BoundTerm, Kernel } from './bind';
import { mapTerms } from './expression';
import type { KernelFamily, Rows } from './family';

export const takesWidths = ({ group }: KernelFamily): boolean =>
  ['common', 'vectors', 'maps'].includes(group);

/** Tells each term how many features its columns became, since a category's levels share one width. */
export const withColumnSpans = (kernel: Kernel, encoder: Encoder): Kernel =>
  mapTerms(kernel, (term) => ({
    ...term,
    spans: inputColumns(encoder, term.input).map((column) =>
      column.type === 'category' ? column.levels.length : 1,
    ),
  }));

/** What each encoded feature is divided by, for a term that has been through `withColumnSpans`. */
export const featureWidths = ({ widths, spans }: BoundTerm): number[] | undefined =>
  widths?.flatMap((width, column) => new Array<number>(spans?.[column] ?? 1).fill(width));

export function dividedByWidths(term: BoundTerm, rows: Rows): Rows {
  const widths = featureWidths(term);
  if (!widths || !('values' in rows)) return rows;
  if (widths.length !== rows.width) throw new Error('A kernel with widths was not given its column spans');
  const values = new Float64Array(rows.values.length);
  for (let i = 0; i < values.length; i++) values[i] = rows.values[i] / widths[i % rows.width];
  return { ...rows, values };
}

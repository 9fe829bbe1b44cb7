import * as v from 'valibot';
import { usageError } from '../../runtime/errors';
import { quote } from '../../runtime/wording';
import { isNumeric, type Column } from '../table';

export const MOST_SCATTERED = 6;

/** A sample of rows in a few number columns. */
export const ScatterSchema = v.object({
  rows: v.instance(Int32Array),
  /** The rows that it was drawn from. */
  total: v.number(),
  target: v.string(),
  /** Empty for regression. */
  classes: v.array(v.string()),
  /** The number, or the class index. */
  targets: v.instance(Float64Array),
  /** NaN is missing. */
  columns: v.array(v.object({ label: v.string(), values: v.instance(Float64Array) })),
});
export type Scatter = v.InferOutput<typeof ScatterSchema>;

/** A column as the model sees it: its logarithm if `logs` names it. */
export function scatterColumn(column: Column, rows: Int32Array, logs: string[]): Scatter['columns'][number] {
  if (!isNumeric(column)) throw usageError(`${quote(column.name)} holds no numbers to plot.`);
  const values = Float64Array.from(rows, (row) => column.values[row]);
  if (!logs.includes(column.name)) return { label: column.name, values };
  return { label: `log(${column.name})`, values: values.map((value) => (value > 0 ? Math.log(value) : NaN)) };
}

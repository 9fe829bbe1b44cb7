/** JSON for data with infinities and typed arrays, which become objects tagged by "$". */
const ODD_NUMBERS = { inf: Infinity, '-inf': -Infinity, nan: NaN };

function tagged(_key: string, value: unknown): unknown {
  if (value instanceof Float64Array) return { $: 'float64', values: Array.from(value) };
  if (value instanceof Int32Array) return { $: 'int32', values: Array.from(value) };
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  return { $: Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf' };
}

/** A wrong tag is left as it is, for the schema to refuse. */
function untagged(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('$' in value)) return value;
  if (value.$ === 'inf' || value.$ === '-inf' || value.$ === 'nan') return ODD_NUMBERS[value.$];
  const values = 'values' in value ? value.values : null;
  if (!Array.isArray(values) || !values.every((item) => typeof item === 'number')) return value;
  if (value.$ === 'float64') return Float64Array.from(values);
  return value.$ === 'int32' ? Int32Array.from(values) : value;
}

export const writeJson = (data: unknown): string => JSON.stringify(data, tagged);

export const readJson = (text: string): unknown => JSON.parse(text, untagged);

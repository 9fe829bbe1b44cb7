import { readFileSync } from 'node:fs';

export const tableText = (name: string) => readFileSync(new URL(`data/${name}.csv`, import.meta.url), 'utf8');

/** The recorded cases, each with a title. */
export function recordedCases(name: string) {
  const { cases } = JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));
  return cases.map((one) => [`${one.table} ${JSON.stringify(one.settings).replaceAll('"', '')}`, one]);
}

/** Scores are recorded for a table's first and last six rows. */
export const recordedRows = (scores: Float64Array[]) =>
  scores.flatMap((output) => [...output.slice(0, 6), ...output.slice(-6)]);

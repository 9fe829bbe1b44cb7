/** Learns the preprocessing from a fit's rows, and encodes them. */
import type { Job } from '../runtime/job';
import { requireMemory } from '../runtime/memory';
import { counted } from '../runtime/wording';
import type { Table } from '../table/table';
import { encode, featureNames } from './encode';
import type { Encoded, Encoder, InputSpec, Scaling } from './encoder';
import { learnEncoder } from './learn';

interface Order {
  table: Table;
  rows: Int32Array;
  inputs: InputSpec[];
  scale: Scaling | 'centre';
  logs?: readonly string[];
}

interface Encoding {
  encoder: Encoder;
  encoded: Encoded;
}

/** The last encoding of one set of rows, if it had at most `mostNumbers`, for the next fit that wants the same. */
export interface KeptEncoding {
  mostNumbers: number;
  last?: Encoding & { key: string };
}

export function encodeTraining(
  job: Job,
  { table, rows, inputs, scale, logs }: Order,
  kept?: KeptEncoding,
): Encoding {
  const key = kept ? JSON.stringify([inputs, scale, logs]) : '';
  if (kept?.last?.key === key) return kept.last;
  const encoder = learnEncoder(table, rows, inputs, scale, logs);
  const width = encoder.inputs.reduce((total, _, input) => total + featureNames(encoder, input).length, 0);
  const what = `Encoding ${counted(rows.length, 'row')} as ${counted(width, 'feature')}`;
  requireMemory(job, 3 * 8 * rows.length * width, what, 'Leave out the columns that have the most levels.');
  const { encoded } = encode(encoder, table, rows);
  if (kept && rows.length * width <= kept.mostNumbers) kept.last = { key, encoder, encoded };
  return { encoder, encoded };
}

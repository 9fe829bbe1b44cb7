/** What the service holds between requests, and how much of it. */
import type { Model } from '@core/learners/model';
import { isNumeric, type Table } from '@core/table/table';
import type { HeldFile } from '../compute/file-source';
import type { TrainingRows } from '../compute/jobs/fitting';
import { Store } from './store';

const GIB = 2 ** 30;

export interface HeldModel {
  model: Model;
  /** The data that it was fitted to; null for a model opened from a file. */
  origin: { dataset: string; trainingRows: TrainingRows } | null;
}

export interface Stores {
  files: Store<HeldFile>;
  tables: Store<Table>;
  models: Store<HeldModel>;
}

export const createStores = (): Stores => ({
  files: new Store({
    prefix: 'file',
    maxItems: 256,
    maxBytes: GIB,
    bytesOf: (file) => ('bytes' in file ? file.bytes.byteLength : 0),
    gone: 'That file is no longer held. Choose it again.',
  }),
  tables: new Store({
    prefix: 'data',
    maxItems: 16,
    maxBytes: 4 * GIB,
    bytesOf: ({ columns }) => arrayBytes(columns.map((each) => (isNumeric(each) ? each.values : each.codes))),
    gone: 'That data is no longer open. Open its file again.',
  }),
  models: new Store({
    prefix: 'model',
    maxItems: 32,
    maxBytes: GIB / 2,
    bytesOf: modelBytes,
    gone: 'That model is no longer in memory. Fit it or open it again.',
  }),
});

const arrayBytes = (arrays: ArrayBufferView[]): number =>
  arrays.reduce((total, { byteLength }) => total + byteLength, 0);

function modelBytes({ model: { machine }, origin }: HeldModel): number {
  const vectors = (machine.vectors?.inputs ?? []).flatMap((input) =>
    'values' in input ? [input.values] : [],
  );
  const outputs = machine.outputs.flatMap(({ indices, weights }) => [indices, weights]);
  if (!origin) return arrayBytes([...vectors, ...outputs]);
  const { dataset, support, predicted } = origin.trainingRows;
  return arrayBytes([...vectors, ...outputs, dataset.rows, dataset.targets, support, predicted]);
}

import { constants } from 'node:buffer';
import { readModelFile } from '@core/export/model-file';
import type { Model } from '@core/learners/model';
import { dataError } from '@core/runtime/errors';
import { checkCancelled, type Job } from '@core/runtime/job';
import { quote } from '@core/runtime/wording';
import { readTable, type ReadOptions } from '@core/table/read';
import { withSource, type HeldFile } from '../file-source';

/** For the table readers, which are cancelled by a throw from their progress callback. */
export const readingProgress =
  (job: Job, label: string) =>
  (fraction: number): void => {
    checkCancelled(job);
    job.progress(fraction, label);
  };

export const openTable = (job: Job, { file, types }: { file: HeldFile } & Pick<ReadOptions, 'types'>) =>
  withSource(file, (source) => readTable(source, { types, onProgress: readingProgress(job, 'Reading') }));

export const openModel = (_job: Job, file: HeldFile): Model =>
  withSource(file, (source) => {
    const { name, size } = source;
    if (size > constants.MAX_STRING_LENGTH)
      throw dataError(`${quote(name)} is too large to be a model file.`);
    return readModelFile(new TextDecoder().decode(source.read(0, size)), name);
  });

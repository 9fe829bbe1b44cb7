import { constants } from 'node:buffer';
import { readModelFile } from '@core/export/model-file';
import type { Model } from '@core/learners/model';
import { readShared, type Packed } from '@core/project/archive';
import { MOST_DATA_BYTES, type PackedFile } from '@core/project/project-file';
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

/** The file that a table was read from, as it was then. Once it has been packed, only that form is kept. */
export type Original = { name: string; bytes: Uint8Array } | PackedFile;

export interface ReadTable extends ReturnType<typeof readTable> {
  /** Null if it is too large for a project, or not meant for one. */
  original: Original | null;
}

type How = Pick<ReadOptions, 'types' | 'choices'>;

export function readOriginal(
  job: Job,
  { name, bytes, packed }: { name: string; bytes: Uint8Array; packed?: Packed },
  how: How = {},
): ReadTable {
  // Text cannot be decoded from shared memory, so each piece is a copy.
  const read = (offset: number, length: number) => bytes.slice(offset, offset + length);
  const onProgress = readingProgress(job, 'Reading');
  const original = packed ? { name, packed } : { name, bytes };
  return { ...readTable({ name, size: bytes.length, read }, { ...how, onProgress }), original };
}

/** With `transient`, the file's bytes are not kept for a project. */
export const openTable = (
  job: Job,
  { file, transient, ...how }: { file: HeldFile; transient?: boolean } & How,
) =>
  withSource(file, (source): ReadTable => {
    const { name, size } = source;
    if (!transient && size <= MOST_DATA_BYTES)
      return readOriginal(job, { name, bytes: readShared(source, 0, size) }, how);
    return { ...readTable(source, { ...how, onProgress: readingProgress(job, 'Reading') }), original: null };
  });

export const openModel = (_job: Job, file: HeldFile): Model =>
  withSource(file, (source) => {
    const { name, size } = source;
    if (size > constants.MAX_STRING_LENGTH)
      throw dataError(`${quote(name)} is too large to be a model file.`);
    return readModelFile(new TextDecoder().decode(source.read(0, size)), name);
  });

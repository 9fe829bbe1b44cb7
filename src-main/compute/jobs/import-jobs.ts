import { unpack } from '@core/project/archive';
import {
  firstLines,
  HEAD_BYTES,
  isMendable,
  packedHead,
  previewTable,
  textHead,
} from '@core/project/preview';
import type { Preview } from '@core/protocol/import-calls';
import { dataError } from '@core/runtime/errors';
import type { Job } from '@core/runtime/job';
import { quote } from '@core/runtime/wording';
import type { ReadChoices } from '@core/table/choices';
import type { ReadOptions } from '@core/table/read';
import type { TableSource } from '@core/table/source';
import { withSource, type HeldFile } from '../file-source';
import { readingProgress, readOriginal, type Original } from './reading';

interface PreviewOrder {
  file: HeldFile | Original;
  choices: ReadChoices;
}

function unpacked(job: Job, original: Original): { name: string; bytes: Uint8Array } {
  if ('bytes' in original) return original;
  const bytes = unpack(original.packed, readingProgress(job, 'Unpacking'));
  if (!bytes) throw dataError(`The copy of ${quote(original.name)} is damaged. Open its file again.`);
  return { ...original, bytes };
}

/** Text cannot be decoded from shared memory, so each piece is a copy. */
const withCopies = <Result>(file: HeldFile, use: (source: TableSource) => Result): Result =>
  withSource(file, (source) =>
    use({ ...source, read: (offset, length) => source.read(offset, length).slice() }),
  );

/** Reads no more than the beginning, however large the file. */
function previewHead(_job: Job, { file, choices }: PreviewOrder): Preview {
  const first =
    'packed' in file ? packedHead(file.packed) : withCopies(file, (source) => source.read(0, HEAD_BYTES));
  const head = textHead(file.name, first);
  return { whole: false, lines: firstLines(head, choices), ...previewTable(head, choices) };
}

const previewWhole = (job: Job, { file, choices }: PreviewOrder) =>
  withCopies('packed' in file ? unpacked(job, file) : file, (source) =>
    previewTable(source, choices, readingProgress(job, 'Reading')),
  );

export const importJobs = {
  previewHead,
  previewWhole,
  isMendable: (job: Job, file: HeldFile) =>
    withCopies(file, (source) => isMendable(source, readingProgress(job, 'Reading'))),
  rereadTable: (
    job: Job,
    { original, ...options }: { original: Original } & Pick<ReadOptions, 'types' | 'choices'>,
  ) => readOriginal(job, unpacked(job, original), options),
};

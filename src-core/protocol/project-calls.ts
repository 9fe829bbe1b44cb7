import * as v from 'valibot';
import { WorkSchema } from '../project/work';
import { FileRefSchema, id, nothing, OpenedDataSchema } from './common';

export const projectCalls = {
  /** Judged by the file's content, whatever its name. */
  'file.kind': { input: v.object({ file: id }), output: v.picklist(['project', 'model', 'data']) },
  'file.release': { input: v.object({ file: id }), output: nothing },

  /**
   * Test-file plans come back naming one of `testFiles`. With `resume`, sweeps take the project's cells as
   * known; without it they compute afresh.
   */
  'project.open': {
    input: v.object({ file: id, resume: v.optional(v.boolean()) }),
    output: v.object({ data: OpenedDataSchema, testFiles: v.array(OpenedDataSchema), work: WorkSchema }),
  },
  /** The file holds the bytes that the data set, and each test file, was read from. */
  'project.save': { input: v.object({ dataset: id, work: WorkSchema }), output: FileRefSchema },
} as const;

/** Everything that the service runs on the workers. A job is a plain function, and adding one is a line here. */
import type { Job } from '@core/runtime/job';
import { writeModelFile } from '@core/export/model-file';
import type { Model } from '@core/learners/model';
import { draw, fit, validate } from './jobs/fitting';
import { predictFile } from './jobs/predicting';
import { openModel, openTable } from './jobs/reading';
import type { JobMap } from './messages';

export const jobs = {
  openTable,
  fit,
  validate,
  draw,
  openModel,
  saveModel: (_job: Job, model: Model) => new TextEncoder().encode(writeModelFile(model)),
  predictFile,
} satisfies JobMap;

export type Jobs = typeof jobs;

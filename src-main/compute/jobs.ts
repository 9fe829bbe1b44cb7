/** Everything that the service runs on the workers. A job is a plain function, and adding one is a line here. */
import type { Job } from '@core/runtime/job';
import { writeModelFile } from '@core/export/model-file';
import type { Model } from '@core/learners/model';
import { draw, fit } from './jobs/fitting';
import { predictFile } from './jobs/predicting';
import { openModel, openTable } from './jobs/reading';
import { nest, planSweep, propose, scoreCells, search } from './jobs/tuning';
import { confused, curve, importance, rank, validate } from './jobs/validating';
import type { JobMap } from './messages';

export const jobs = {
  openTable,
  fit,
  draw,
  openModel,
  saveModel: (_job: Job, model: Model) => new TextEncoder().encode(writeModelFile(model)),
  predictFile,
  validate,
  confused,
  rank,
  curve,
  importance,
  propose,
  planSweep,
  scoreCells,
  nest,
  search,
} satisfies JobMap;

export type Jobs = typeof jobs;

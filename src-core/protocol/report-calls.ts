import * as v from 'valibot';
import { FitReportSchema } from '../learners/model';
import { SettingsSchema } from '../learners/settings';
import { WorkSchema } from '../project/work';
import { CheckSchema } from '../report/differences';
import { RankedPanelSchema } from '../report/results';
import { MetricsSchema, ValidationSchema } from '../selection/evaluation';
import { FileRefSchema, OpenedDataSchema } from './common';

const project = { ...OpenedDataSchema.entries, work: WorkSchema };

export const reportCalls = {
  /** Fits and validates the present model and the panels. Sweeps and the search are told as the work has them. */
  'report.write': { input: v.object(project), output: FileRefSchema },
  /** Computes everything afresh, with no remembered cell, and checks the work's saved numbers against that. */
  'report.run': {
    input: v.object({ ...project, report: v.boolean() }),
    output: v.object({
      /** With its sweeps and search as they came out now. */
      work: WorkSchema,
      /** False if there is no search, or if only its choices could be refitted. */
      searchedAgain: v.boolean(),
      check: CheckSchema,
      /** Of the present model, with every default resolved. */
      fit: v.object({ settings: SettingsSchema, rows: v.number(), report: FitReportSchema }),
      training: MetricsSchema,
      validation: ValidationSchema,
      ranking: v.array(RankedPanelSchema),
      warnings: v.array(v.string()),
      report: v.nullable(FileRefSchema),
    }),
  },
} as const;

import * as v from 'valibot';
import { ValidatedScoreSchema } from '../learners/model';
import { FileRefSchema, id } from './common';

const ExportChoicesSchema = v.object({
  formats: v.array(
    v.object({
      name: v.string(),
      label: v.string(),
      description: v.string(),
      extension: v.string(),
      /** Why it cannot express this model. */
      obstacle: v.nullable(v.string()),
    }),
  ),
  /** The training rows that are part of the model, and so of any export. */
  storedRows: v.number(),
  /** The score that the model was saved with. */
  validation: v.nullable(ValidatedScoreSchema),
});
export type ExportChoices = v.InferOutput<typeof ExportChoicesSchema>;

export const exportCalls = {
  'export.formats': { input: v.object({ model: id }), output: ExportChoicesSchema },
  /** The main file, then any that lie beside it, each named as the first with a suffix. */
  'export.write': {
    input: v.object({ model: id, format: id, validation: v.nullable(ValidatedScoreSchema) }),
    output: v.object({ files: v.array(FileRefSchema) }),
  },
} as const;

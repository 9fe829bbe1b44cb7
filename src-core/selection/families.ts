/** Finds the work that candidate settings have in common. */
import { allocateMeasures, measuresBytes, type SharedMeasures } from '../gram/shared-measures';
import { familyOf } from '../kernels/catalog';
import { parseKernel } from '../kernels/parse';
import { findLearner } from '../learners/catalog';
import type { Dataset } from '../learners/dataset';
import type { Path } from '../learners/learner';
import type { Settings } from '../learners/settings';
import { sum } from '../linalg/vectors';
import type { Job } from '../runtime/job';
import type { Splits } from './plan';

/** Candidates that differ only in the learner's parameters, and so share one kernel matrix in each split. */
export interface Family {
  settings: Settings;
  path: Path;
  /** For each step of the path, its place among the candidates. */
  members: number[];
  /** For each split, the distances that it shares with families of other widths. */
  measures?: SharedMeasures[];
}

/** With fewer features, a distance is computed as quickly as it is fetched. */
const FEATURES_WORTH_SHARING = 16;
const MOST_SHARING_SPLITS = 50;
const MOST_SHARED_BYTES = 2 ** 30;

function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** In the order of their first members. */
export function findFamilies(candidates: Settings[]): Family[] {
  return groupBy([...candidates.keys()], (index) => ({ ...candidates[index], parameters: {} })).map(
    (members) => ({
      settings: candidates[members[0]],
      path: members.map((index) => candidates[index].parameters),
      members,
    }),
  );
}

/** What decides the distances; null if the kernel is not a function of one measure. */
function measureKey(settings: Settings): unknown {
  const kernel = findLearner(settings.model).usesKernel ? parseKernel(settings.kernel) : null;
  if (kernel?.kind !== 'term') return null;
  const { embed, measure } = familyOf(kernel);
  // An embedding, or a family's own measure, may depend on any parameter.
  const parameters = embed || typeof measure === 'function' ? kernel.parameters : {};
  return [{ ...kernel, parameters }, settings.scale, settings.intercept];
}

/** Gives families that differ in width a store of distances for each split, in the caller's heap scope. */
export function shareMeasures(
  job: Job,
  { problem }: Dataset,
  { rows, splits }: Splits,
  families: Family[],
): void {
  if (problem.features.length < FEATURES_WORTH_SHARING || splits.length > MOST_SHARING_SPLITS) return;
  const sizes = splits.map(({ train, test }) => train?.length ?? rows.length - test.length);
  const bytes = sum(sizes.map(measuresBytes));
  let room = Math.min(MOST_SHARED_BYTES, job.memoryBudget / 3);
  for (const alike of groupBy(families, ({ settings }) => measureKey(settings))) {
    if (alike.length < 2 || measureKey(alike[0].settings) === null || bytes > room) continue;
    room -= bytes;
    const measures = sizes.map((size) => allocateMeasures(job.heap, size));
    for (const family of alike) family.measures = measures;
  }
}

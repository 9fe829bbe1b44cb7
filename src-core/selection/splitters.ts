/** Splitters see only targets and return indices into them, so that preprocessing stays inside the fold. */
import { range } from '../linalg/vectors';
import { createRandom } from '../runtime/random';

/** Ascending indices. */
export interface Split {
  train: Int32Array;
  test: Int32Array;
}

/** Deals the indices out like cards, so any run of them is spread as evenly as it can be. */
function deal(order: Int32Array, folds: number): Split[] {
  const foldOf = new Int32Array(order.length);
  order.forEach((index, turn) => (foldOf[index] = turn % folds));
  const all = range(order.length);
  return Array.from({ length: Math.min(folds, order.length) }, (_, fold) => ({
    train: all.filter((index) => foldOf[index] !== fold),
    test: all.filter((index) => foldOf[index] === fold),
  }));
}

const shuffled = (count: number, seed: number) => createRandom(seed).shuffle(range(count));

/** Folds whose sizes differ by at most one. With fewer rows than folds, each row is a fold. */
export function shuffledFolds(count: number, folds: number, seed: number): Split[] {
  return deal(shuffled(count, seed), folds);
}

/** The same, and each class's count differs by at most one between folds. */
export function stratifiedFolds(labels: Float64Array, folds: number, seed: number): Split[] {
  const byClass = shuffled(labels.length, seed).sort((a, b) => labels[a] - labels[b]);
  return deal(byClass, folds);
}

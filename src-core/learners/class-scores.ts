import { classPairs, type Rule } from './decide';
import type { Prediction } from './model';

/** A class's votes, with its summed scores squeezed into (−⅓, ⅓) to order the rows that tie. */
function softVotes(scores: Float64Array[], classCount: number): Float64Array[] {
  const columns = () => Array.from({ length: classCount }, () => new Float64Array(scores[0].length));
  const [votes, sums] = [columns(), columns()];
  classPairs(classCount).forEach(([first, second], pair) => {
    scores[pair].forEach((score, row) => {
      votes[score > 0 ? second : first][row]++;
      sums[second][row] += score;
      sums[first][row] -= score;
    });
  });
  return sums.map((own, index) => own.map((sum, row) => votes[index][row] + sum / (3 * (Math.abs(sum) + 1))));
}

/** For each class, a number that rises with it: its probability if there is one. Predict with `scores` on. */
export function classScores(
  { classes, machine }: Rule,
  { scores, probabilities }: Pick<Prediction, 'scores' | 'probabilities'>,
): { classScores: Float64Array[]; calibrated: boolean } {
  if (probabilities) return { classScores: probabilities, calibrated: true };
  const uncalibrated = (byClass: Float64Array[]) => ({ classScores: byClass, calibrated: false });
  if (machine.decision === 'value') return uncalibrated([]);
  if (machine.decision === 'one-vs-rest') return uncalibrated(scores);
  return uncalibrated(
    classes.length === 2 ? [scores[0].map((score) => -score), scores[0]] : softVotes(scores, classes.length),
  );
}

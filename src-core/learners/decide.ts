/** From a machine's scores to a class. */
import type { Machine, Prediction } from './model';

/** (0,1), (0,2), …, (1,2), … */
export function classPairs(classCount: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let first = 0; first < classCount; first++) {
    for (let second = first + 1; second < classCount; second++) pairs.push([first, second]);
  }
  return pairs;
}

type Decided = Pick<Prediction, 'values' | 'leads'>;

function vote(scores: Float64Array[], classCount: number, { values, leads }: Decided): void {
  const rows = values.length;
  const votes = new Uint16Array(classCount * rows);
  const pairs = classPairs(classCount);
  pairs.forEach(([first, second], pair) => {
    const score = scores[pair];
    for (let row = 0; row < rows; row++) votes[(score[row] > 0 ? second : first) * rows + row]++;
  });
  for (let row = 0; row < rows; row++) {
    let winner = 0;
    for (let rival = 1; rival < classCount; rival++) {
      if (votes[rival * rows + row] > votes[winner * rows + row]) winner = rival;
    }
    let lead = Infinity;
    for (let rival = 0; rival < classCount; rival++) {
      if (rival === winner) continue;
      const first = Math.min(rival, winner);
      const pair = (first * (2 * classCount - first - 1)) / 2 + Math.abs(rival - winner) - 1;
      lead = Math.min(lead, rival < winner ? scores[pair][row] : -scores[pair][row]);
    }
    values[row] = winner;
    leads[row] = Math.max(0, lead);
  }
}

function takeLargest(scores: Float64Array[], { values, leads }: Decided): void {
  for (let row = 0; row < values.length; row++) {
    let [best, runnerUp] = [-Infinity, -Infinity];
    for (let index = 0; index < scores.length; index++) {
      const score = scores[index][row];
      runnerUp = Math.max(runnerUp, Math.min(best, score));
      if (score > best) [best, values[row]] = [score, index];
    }
    leads[row] = (best - runnerUp) / 2;
  }
}

/** Fills `out` from each output's scores on the same rows. A tie goes to the earlier class. */
export function decide(
  decision: Machine['decision'],
  classCount: number,
  scores: Float64Array[],
  out: Decided,
): void {
  if (decision === 'one-vs-one') vote(scores, classCount, out);
  else if (decision === 'one-vs-rest') takeLargest(scores, out);
  else out.values.set(scores[0]);
}

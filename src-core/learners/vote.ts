/** One against one: each pair of classes casts a vote. */
import type { Prediction } from './model';

/** Where the pair of two different classes comes in (0,1), (0,2), …, (1,2), … */
function pairIndex(a: number, b: number, classCount: number): number {
  const first = Math.min(a, b);
  return (first * (2 * classCount - first - 1)) / 2 + Math.abs(a - b) - 1;
}

/**
 * The lead is the least that the scores must move for another class to win. It is continuous, and zero only
 * where the winner changes, even among tied votes.
 */
export function vote(
  scores: Float64Array[],
  classCount: number,
  { values, leads }: Pick<Prediction, 'values' | 'leads'>,
): void {
  const own = new Float64Array(scores.length);
  const votes = new Int32Array(classCount);
  const costs = new Float64Array(2 * classCount);

  /** The least move that lets the rival overtake, or `limit` if that is less. */
  const overtakingCost = (winner: number, rival: number, limit: number): number => {
    const needed = votes[winner] - votes[rival] + (rival < winner ? 0 : 1);
    let found = 0;
    // Each of the winner's wins and of the rival's losses closes the gap by one; their own pair is both.
    for (let other = 0; other < classCount; other++) {
      if (other !== winner) {
        const score = own[pairIndex(winner, other, classCount)];
        if (score > 0 === winner > other && Math.abs(score) < limit) costs[found++] = Math.abs(score);
      }
      if (other !== rival) {
        const score = own[pairIndex(rival, other, classCount)];
        if (score > 0 === other > rival && Math.abs(score) < limit) costs[found++] = Math.abs(score);
      }
    }
    return found < needed ? limit : costs.subarray(0, found).sort()[needed - 1];
  };

  for (let row = 0; row < values.length; row++) {
    votes.fill(0);
    for (let first = 0, pair = 0; first < classCount; first++) {
      for (let second = first + 1; second < classCount; second++, pair++) {
        own[pair] = scores[pair][row];
        votes[own[pair] > 0 ? second : first]++;
      }
    }
    let winner = 0;
    for (let rival = 1; rival < classCount; rival++) if (votes[rival] > votes[winner]) winner = rival;
    let lead = Infinity;
    for (let rival = 0; rival < classCount; rival++) {
      if (rival !== winner) lead = overtakingCost(winner, rival, lead);
    }
    values[row] = winner;
    leads[row] = lead;
  }
}

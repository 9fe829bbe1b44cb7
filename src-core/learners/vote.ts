/** One against one: each pair of classes casts a vote. */
import type { Prediction } from './model';

/** The winners alone, a pair at a time, which is several times quicker than finding their leads. */
function findWinners(scores: Float64Array[], classCount: number, values: Float64Array): void {
  const rows = values.length;
  const votes = new Uint8Array(classCount * rows);
  for (let first = 0, pair = 0; first < classCount; first++) {
    for (let second = first + 1; second < classCount; second++, pair++) {
      const own = scores[pair];
      for (let row = 0; row < rows; row++) {
        votes[row * classCount + first + +(own[row] > 0) * (second - first)]++;
      }
    }
  }
  for (let row = 0; row < rows; row++) values[row] = earliestHighest(votes, row * classCount, classCount);
}

function earliestHighest(votes: Uint8Array, start: number, classCount: number): number {
  let winner = 0;
  for (let rival = 1; rival < classCount; rival++)
    if (votes[start + rival] > votes[start + winner]) winner = rival;
  return winner;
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
  if (leads.length === 0) return findWinners(scores, classCount, values);
  /** At loser × classCount + victor, how far that pair's score is from 0; elsewhere infinite. */
  const defeats = new Float64Array(classCount * classCount).fill(Infinity);
  const votes = new Uint8Array(classCount);
  const costs = new Float64Array(2 * classCount);

  /** Returns the winner. Who won a pair cannot be foreseen, so it is arithmetic and not a branch. */
  function count(row: number): number {
    votes.fill(0);
    for (let first = 0, pair = 0; first < classCount; first++) {
      for (let second = first + 1; second < classCount; second++, pair++) {
        const score = scores[pair][row];
        const victor = first + +(score > 0) * (second - first);
        const loser = first + second - victor;
        votes[victor]++;
        defeats[loser * classCount + victor] = Math.abs(score);
        defeats[victor * classCount + loser] = Infinity;
      }
    }
    return earliestHighest(votes, 0, classCount);
  }

  /** The least move that lets the rival overtake, or `limit` if that is less. */
  function overtakingCost(winner: number, rival: number, limit: number): number {
    const needed = votes[winner] - votes[rival] + (rival < winner ? 0 : 1);
    let found = 0;
    // Each of the winner's wins and of the rival's losses closes the gap by one; their own pair is both.
    for (let other = 0; other < classCount; other++) {
      found += +((costs[found] = defeats[other * classCount + winner]) < limit);
      found += +((costs[found] = defeats[rival * classCount + other]) < limit);
    }
    return found < needed ? limit : costs.subarray(0, found).sort()[needed - 1];
  }

  for (let row = 0; row < values.length; row++) {
    const winner = count(row);
    // The runner-up mostly costs least, and its cost then rules out the others without sorting.
    let runnerUp = winner === 0 ? 1 : 0;
    for (let rival = 0; rival < classCount; rival++) {
      if (rival !== winner && votes[rival] > votes[runnerUp]) runnerUp = rival;
    }
    let lead = overtakingCost(winner, runnerUp, Infinity);
    for (let rival = 0; rival < classCount; rival++) {
      if (rival !== winner && rival !== runnerUp) lead = overtakingCost(winner, rival, lead);
    }
    values[row] = winner;
    leads[row] = lead;
  }
}

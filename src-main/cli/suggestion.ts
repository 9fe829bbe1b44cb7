/** "Did you mean …?" for the known word nearest to a mistyped one, if any is near. */
export function suggestion(typed: string, known: readonly string[]): string | undefined {
  const [nearest] = known
    .map((word) => ({ word, edits: editDistance(typed.toLowerCase(), word.toLowerCase()) }))
    .filter(({ word, edits }) => edits <= (word.length > 6 ? 2 : 1))
    .sort((a, b) => a.edits - b.edits);
  return nearest && `Did you mean ${nearest.word}?`;
}

/** Insertions, deletions, substitutions and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  const cost = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    cost[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const substituted = cost[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? cost[i - 2][j - 2] + 1 : Infinity;
      cost[i][j] = Math.min(cost[i - 1][j] + 1, cost[i][j - 1] + 1, substituted, swapped);
    }
  }
  return cost[a.length][b.length];
}

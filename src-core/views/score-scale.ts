/** Spends most of the colours on the scores near the best, so that a few terrible cells do not flatten the rest. */
export interface ScoreScale {
  /** From 0, the worst shown, to 1, the best. */
  shade(score: number): number;
  scoreAt(shade: number): number;
  /** Whether some scores are worse than the scale's end. */
  clipped: boolean;
}

/** How many typical gaps from the best the scale reaches. */
const REACH = 24;

/** shade = 1 − log(1 + gap/unit) / log(1 + widest/unit), where the unit is the lower quartile of the gaps. */
export function scoreScale(scores: number[], higherIsBetter: boolean): ScoreScale | null {
  const sign = higherIsBetter ? 1 : -1;
  const merits = scores
    .filter(Number.isFinite)
    .map((score) => sign * score)
    .sort((a, b) => b - a);
  if (merits.length === 0) return null;
  const [best] = merits;
  const gaps = merits.map((merit) => best - merit).filter((gap) => gap > 0);
  if (gaps.length === 0) return { shade: () => 1, scoreAt: () => sign * best, clipped: false };
  const [unit, worst] = [gaps[Math.floor(gaps.length / 4)], gaps[gaps.length - 1]];
  const span = Math.log1p(Math.min(REACH, worst / unit));
  return {
    shade: (score) => Math.max(0, 1 - Math.log1p((best - sign * score) / unit) / span),
    scoreAt: (shade) => sign * (best - unit * Math.expm1((1 - shade) * span)),
    clipped: worst > REACH * unit,
  };
}

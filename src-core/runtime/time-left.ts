/** A pace measured over less than this is mostly start-up. */
const SETTLE_SECONDS = 0.7;

/**
 * Takes each report of progress, and gives the seconds left at the pace since the first. Work that was
 * already done by then, such as remembered cells, does not flatter the pace.
 */
export function createEstimator(): (fraction: number, seconds: number) => number | null {
  let first: { fraction: number; seconds: number } | undefined;
  return (fraction, seconds) => {
    first ??= { fraction, seconds };
    const [gained, spent] = [fraction - first.fraction, seconds - first.seconds];
    return gained > 0 && spent >= SETTLE_SECONDS ? ((1 - fraction) * spent) / gained : null;
  };
}

export function formatTimeLeft(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s left`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min left`;
  return `${(seconds / 3600).toFixed(1)} h left`;
}

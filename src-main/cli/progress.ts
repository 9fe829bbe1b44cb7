import { formatTimeLeft } from '@core/runtime/time-left';

const BAR_WIDTH = 20;
/** A pace measured over less than this is mostly start-up. */
const SETTLE_SECONDS = 1;

/** A bar, the share done, and the time left at the pace so far. */
export function progressLine(fraction: number, label: string, seconds: number): string {
  const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const line = `${bar} ${String(Math.floor(fraction * 100)).padStart(3)}%  ${label}`;
  if (seconds < SETTLE_SECONDS || fraction === 0 || fraction === 1) return line;
  return `${line}, ${formatTimeLeft((seconds * (1 - fraction)) / fraction)}`;
}

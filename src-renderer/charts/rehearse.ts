/**
 * Code runs several times slower until the runtime has optimised it, which would fall on a slider's first dozen
 * moves. So the first picture is painted a few more times, out of sight.
 */
import type { ChartTheme } from './chart-theme';
import { ALL_OVERLAYS, picturePlot, type PictureView } from './picture-plot';
import { linearSheet } from './plot-chart';

const MOST_ROUNDS = 40;
const MOST_MS = 300;
const SIDE = 600;

let hasRehearsed = false;

export function rehearse(view: PictureView, theme: ChartTheme): void {
  if (hasRehearsed) return;
  hasRehearsed = true;
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d');
  if (!context) return;
  const { x, y } = view.picture;
  const sheet = linearSheet(
    context,
    { left: 0.5, right: SIDE - 0.5, top: 0.5, bottom: SIDE - 0.5 },
    { x, y },
  );
  let [rounds, spentMs] = [0, 0];
  function paintOnce(): void {
    const started = performance.now();
    picturePlot(view, ALL_OVERLAYS, theme).paint(sheet);
    // Drops the strokes before they are turned into pixels.
    sheet.context.reset();
    spentMs += performance.now() - started;
    if (++rounds < MOST_ROUNDS && spentMs < MOST_MS) setTimeout(paintOnce);
  }
  setTimeout(paintOnce);
}

/** The panels and the ranking as images to save. */
import type { ChartTheme } from '../charts/chart-theme';
import { blankImage, plotImage } from '../charts/figure';
import type { Plot } from '../charts/plot';
import { shorten } from '../ui/format';
import { formatInterval, formatMetric } from '../validation/format';
import { barScale, differenceOf, verdictOf, type Standing } from '@core/views/standings';

export interface Tile {
  plot: Plot;
  title: string;
  lines: string[];
}

const TILE = { width: 380, plot: 320, gap: 20 };
const LINE = 18;

export function panelsImage(tiles: Tile[], theme: ChartTheme): HTMLCanvasElement {
  const columns = tiles.length === 4 ? 2 : Math.min(3, tiles.length);
  const textHeight = LINE * (1 + Math.max(...tiles.map(({ lines }) => lines.length))) + 6;
  const [across, down] = [TILE.width + TILE.gap, textHeight + TILE.plot + TILE.gap];
  const rows = Math.ceil(tiles.length / columns);
  const context = blankImage(columns * across - TILE.gap, rows * down - TILE.gap, theme);
  tiles.forEach(({ plot, title, lines }, index) => {
    const [left, top] = [(index % columns) * across, Math.floor(index / columns) * down];
    [title, ...lines].forEach((text, line) => {
      context.font = `${line ? '12px' : '600 13px'} ${theme.font}`;
      context.fillStyle = line ? theme.inkSoft : theme.ink;
      context.fillText(text, left, top + LINE * (line + 0.5), TILE.width);
    });
    context.drawImage(plotImage(plot, TILE.width, TILE.plot), left, top + textHeight, TILE.width, TILE.plot);
  });
  return context.canvas;
}

const RANKING = { row: 40, bars: 260, barsWidth: 280, score: 560, verdict: 680, width: 860 };

export function standingsImage(
  standings: Standing[],
  metric: string,
  baseline: number | null,
  theme: ChartTheme,
): HTMLCanvasElement {
  const height = RANKING.row * (standings.length + 1);
  const context = blankImage(RANKING.width, height, theme);
  const scale = barScale(standings, baseline);
  const at = (score: number) => RANKING.bars + RANKING.barsWidth * scale.place(score);
  const write = (text: string, left: number, top: number, fillStyle = theme.ink) =>
    Object.assign(context, { fillStyle }).fillText(shorten(text, 40), left, top);
  standings.forEach((standing, place) => {
    const { letter, title, detail, score, interval, trouble } = standing;
    const middle = RANKING.row * (place + 0.5);
    write(`${place + 1}. ${title}${letter ? ` (${letter})` : ''}`, 0, middle - 8);
    write(trouble ?? detail, 0, middle + 8, theme.inkFaint);
    write(verdictOf(standing), RANKING.verdict, middle - 8);
    write(differenceOf(standing, metric), RANKING.verdict, middle + 8, theme.inkFaint);
    if (score === null) return;
    write(formatMetric(metric, score), RANKING.score, middle - 8);
    write(formatInterval(metric, interval), RANKING.score, middle + 8, theme.inkFaint);
    context.fillStyle = theme.lineStrong;
    if (interval) context.fillRect(at(interval[0]), middle - 3, at(interval[1]) - at(interval[0]), 6);
    context.fillStyle = theme.ink;
    context.fill(new Path2D(`M${at(score) + 4} ${middle}a4 4 0 1 0 0 0.01`));
  });
  if (baseline !== null) {
    const middle = height - RANKING.row / 2;
    write('Baseline', 0, middle, theme.inkFaint);
    write(formatMetric(metric, baseline), RANKING.score, middle, theme.inkFaint);
    write(scale.offScale, RANKING.bars, middle, theme.inkFaint);
    if (scale.baseline !== null) context.fillRect(at(baseline), 0, 1, height);
  }
  return context.canvas;
}

/** A panel's plot within the shared zoom. */
import { isMap } from '@core/views/picture';
import type { ChartTheme } from '../charts/chart-theme';
import type { PictureView } from '../charts/picture-plot';
import { plotOptions, type Plot } from '../charts/plot';
import { windowIn, type Window } from './zoom';

export interface PanelView extends PictureView {
  /** The window before any zoom. */
  home: Window;
  /** The problem that was drawn. */
  subject: string;
  /** The fit and the axes that were drawn. */
  source: string;
}

/** The axes follow the zoom at once, and the picture catches up. Small plots leave out the axes' titles. */
export function framed(
  plot: Plot,
  { picture, home }: PanelView,
  zoom: Window,
  theme: ChartTheme,
  { titles = true, grid = picture.field.kind === 'curve' || isMap(picture) } = {},
): Plot {
  const window = windowIn(home, zoom, !picture.y.label);
  const axis = (name: 'x' | 'y') => ({ ...picture[name], min: window[name][0], max: window[name][1] });
  const options = plotOptions(axis('x'), axis('y'), theme, { grid });
  for (const scale of Object.values(options.scales ?? {})) {
    if (scale && 'title' in scale) scale.title = { ...scale.title, display: titles };
  }
  return { ...plot, options };
}

/** Principal components depend on how a model scales its features, so two models' may differ. */
export const sharePlane = (a: PanelView, b: PanelView): boolean =>
  JSON.stringify([a.picture.axes, a.home]) === JSON.stringify([b.picture.axes, b.home]);

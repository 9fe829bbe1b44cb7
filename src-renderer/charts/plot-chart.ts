import { Chart, LinearScale, PointElement, ScatterController, type Plugin } from 'chart.js';
import type { Plot, Sheet } from './plot';

Chart.register(LinearScale, PointElement, ScatterController);

type Range = { min: number; max: number };

export function linearSheet(
  context: Sheet['context'],
  { left, right, top, bottom }: Omit<Sheet['area'], 'width' | 'height'>,
  { x, y }: Record<string, Range>,
): Sheet {
  const [width, height] = [right - left, bottom - top];
  const [xScale, yScale] = [width / (x.max - x.min), height / (y.max - y.min)];
  const [xMin, yMin] = [x.min, y.min];
  return {
    context,
    area: { left, right, bottom, top, width, height },
    x: (value) => left + (value - xMin) * xScale,
    y: (value) => bottom - (value - yMin) * yScale,
  };
}

/** One Chart.js chart that lives as long as its canvas and shows one plot after another. */
export function createPlotChart(canvas: HTMLCanvasElement, onDrawn: (sheet: Sheet) => void) {
  let shown: Plot | undefined;
  let layout = '';
  let laidOut: Sheet | undefined;
  let chart: Chart<'scatter'> | undefined;

  /** The axes and the grid alone, as last drawn. */
  const backdrop = new OffscreenCanvas(1, 1);

  function paint(sheet: Sheet): void {
    const { context, area } = sheet;
    // A clip that splits pixels slows everything drawn through it.
    const ratio = context.getTransform().a;
    const snap = (place: number) => Math.round(place * ratio) / ratio;
    const [left, top] = [snap(area.left), snap(area.top)];
    context.save();
    context.beginPath();
    context.rect(left, top, snap(area.right) - left, snap(area.bottom) - top);
    context.clip();
    shown?.paint(sheet);
    context.restore();
    onDrawn(sheet);
  }

  function repaint(sheet: Sheet): void {
    const { context } = sheet;
    context.save();
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(backdrop, 0, 0);
    context.restore();
    paint(sheet);
  }

  const painter: Plugin<'scatter'> = {
    id: 'painter',
    afterDatasetsDraw(drawn) {
      const sheet = linearSheet(drawn.ctx, drawn.chartArea, drawn.scales);
      laidOut =
        sheet.area.width > 0 && sheet.area.height > 0 && canvas.width * canvas.height > 0 ? sheet : undefined;
      if (!laidOut) return;
      Object.assign(backdrop, { width: canvas.width, height: canvas.height });
      backdrop.getContext('2d')?.drawImage(canvas, 0, 0);
      paint(sheet);
    },
  };

  return {
    show(plot: Plot): void {
      shown = plot;
      const before = layout;
      layout = JSON.stringify(plot.options);
      // While a control moves the axes hold still, so they are neither laid out nor lettered again.
      if (laidOut && layout === before) return repaint(laidOut);
      // Chart.js writes into the options that it is given.
      const options = { ...plot.options };
      if (chart) {
        chart.options = options;
        chart.update('none');
      } else {
        chart = new Chart(canvas, { type: 'scatter', data: { datasets: [] }, options, plugins: [painter] });
      }
    },
    destroy: () => chart?.destroy(),
  };
}

import { Chart, LinearScale, PointElement, ScatterController, type Plugin } from 'chart.js';
import type { Plot, Sheet } from './plot';

Chart.register(LinearScale, PointElement, ScatterController);

function sheetOf({ ctx, chartArea: area, scales: { x, y } }: Chart<'scatter'>): Sheet {
  const [xScale, yScale] = [area.width / (x.max - x.min), area.height / (y.max - y.min)];
  const [xMin, yMin] = [x.min, y.min];
  return {
    context: ctx,
    area,
    x: (value) => area.left + (value - xMin) * xScale,
    y: (value) => area.bottom - (value - yMin) * yScale,
  };
}

/** One Chart.js chart that lives as long as its canvas and shows one plot after another. */
export function createPlotChart(canvas: HTMLCanvasElement, onDrawn: (sheet: Sheet) => void) {
  let shown: Plot | undefined;
  let layout = '';
  let chart: Chart<'scatter'> | undefined;

  const painter: Plugin<'scatter'> = {
    id: 'painter',
    afterDatasetsDraw(drawn) {
      const sheet = sheetOf(drawn);
      const { context, area } = sheet;
      if (!(area.width > 0 && area.height > 0)) return;
      context.save();
      context.beginPath();
      context.rect(area.left, area.top, area.width, area.height);
      context.clip();
      shown?.paint(sheet);
      context.restore();
      onDrawn(sheet);
    },
  };

  return {
    show(plot: Plot): void {
      shown = plot;
      const before = layout;
      layout = JSON.stringify(plot.options);
      // While a control moves the axes hold still, and laying them out again is most of an update.
      if (chart && layout === before) return chart.draw();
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

/** From moving a slider to the repainted boundary, in Electron. */
import { withDisplay } from '../../support/display';
import type { Finding, Job } from '../bench';
import { sliderLatency } from '../slider';

const SIZES = [
  { rows: 500, must: 50, goal: 16 },
  { rows: 2000, must: 150, goal: 50 },
];

export const slider: Job = {
  name: 'slider',
  run: (bench) =>
    withDisplay(async () => {
      const findings: Finding[] = [];
      for (const { rows, ...bounds } of bench.quick ? SIZES.slice(0, 1) : SIZES) {
        const { p95, median, samples } = await sliderLatency(rows);
        const title = `Slider to boundary, ${rows.toLocaleString('en')} rows`;
        findings.push(
          {
            kind: 'limit',
            title: `${title}: 95th percentile of ${samples}`,
            value: p95,
            unit: 'ms',
            ...bounds,
          },
          { kind: 'limit', title: `${title}: median`, value: median, unit: 'ms' },
        );
      }
      return findings;
    }),
};

import type { Parameter } from '@core/kernels/parameter';

type Scaled = Pick<Parameter, 'range' | 'log' | 'domain'>;

const STEPS_A_DECADE = 20;
const LINEAR_STEPS = 100;

/** Maps a parameter to the whole-number positions of a slider, and back to round values. */
export function sliderScale({ range: [low, high], log, domain }: Scaled) {
  const whole = domain === 'positive-integer';
  const logarithmic = log && !whole;
  const warp = logarithmic ? Math.log10 : (value: number) => value;
  const span = warp(high) - warp(low);
  const steps = Math.round(whole ? span : logarithmic ? span * STEPS_A_DECADE : LINEAR_STEPS);
  return {
    steps,
    /** A value outside the range sits at the nearer end. */
    position: (value: number): number =>
      Math.round(steps * Math.min(1, Math.max(0, (warp(value) - warp(low)) / span))),
    value(position: number): number {
      const warped = warp(low) + (span * position) / steps;
      return whole
        ? Math.round(warped)
        : Number((logarithmic ? 10 ** warped : warped).toPrecision(logarithmic ? 2 : 3));
    },
  };
}

import type { Parameter } from '@core/kernels/parameter';

type Scaled = Pick<Parameter, 'range' | 'log' | 'domain' | 'choices'>;

interface SliderScale {
  steps: number;
  /** A value outside the range sits at the nearer end. */
  position(value: number): number;
  value(position: number): number;
}

const STEPS_A_DECADE = 20;
const LINEAR_STEPS = 100;

export const isWhole = ({ domain }: Pick<Parameter, 'domain'>): boolean => domain.endsWith('integer');

function listedScale(values: readonly number[]): SliderScale {
  return {
    steps: values.length - 1,
    position(value) {
      const gaps = values.map((listed) => Math.abs(listed - value));
      return gaps.indexOf(Math.min(...gaps));
    },
    value: (position) => values[position],
  };
}

/** Maps a parameter to the whole-number positions of a slider, and back to round values. */
export function sliderScale({ range, log, domain, choices }: Scaled): SliderScale {
  if (choices) return listedScale(choices);
  const [low, high] = range;
  const whole = isWhole({ domain });
  if (whole && log && low > 0 && high - low > LINEAR_STEPS) {
    const { steps, value } = sliderScale({ range, log, domain: 'positive' });
    return listedScale([...new Set(Array.from({ length: steps + 1 }, (_, step) => Math.round(value(step))))]);
  }
  const logarithmic = log && !whole;
  const warp = logarithmic ? Math.log10 : (value: number) => value;
  const span = warp(high) - warp(low);
  const steps = Math.round(whole ? span : logarithmic ? span * STEPS_A_DECADE : LINEAR_STEPS);
  return {
    steps,
    position: (value) => Math.round(steps * Math.min(1, Math.max(0, (warp(value) - warp(low)) / span))),
    value(position) {
      const warped = warp(low) + (span * position) / steps;
      return whole
        ? Math.round(warped)
        : Number((logarithmic ? 10 ** warped : warped).toPrecision(logarithmic ? 2 : 3));
    },
  };
}

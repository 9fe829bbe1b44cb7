export type Rgb = [number, number, number];

/** A regular polygon, or a star if given two radii, as a path around the origin. */
function polygon(corners: number, turn: number, ...radii: number[]): string {
  const count = corners * radii.length;
  const points = Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * (index / count + turn);
    const radius = radii[index % radii.length];
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
  });
  return `M${points.join('L')}Z`;
}

export const CIRCLE = 'M1 0A1 1 0 1 1 -1 0A1 1 0 1 1 1 0Z';
export const CROSS = 'M-1 -1L1 1M1 -1L-1 1';

/** Of about equal area. Nine shapes and eight colours give 72 classes a mark of their own. */
const SHAPES = [
  CIRCLE,
  polygon(3, 0, 1.4),
  polygon(4, 1 / 8, 1.25),
  polygon(4, 0, 1.3),
  polygon(3, 1 / 2, 1.4),
  polygon(5, 0, 1.5, 0.7),
  polygon(3, 1 / 4, 1.4),
  polygon(4, 0, 1.55, 0.65),
  polygon(3, 3 / 4, 1.4),
];

export const classShape = (index: number): string => SHAPES[index % SHAPES.length];
export const classColour = ({ classes }: { classes: string[] }, index: number): string =>
  classes[index % classes.length];

export function parseHex(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Viridis (van der Walt and Smith, CC0): even in lightness, and readable with colour blindness. */
export const RAMP = [
  '#440154',
  '#472d7b',
  '#3b528b',
  '#2c728e',
  '#21918c',
  '#28ae80',
  '#5ec962',
  '#addc30',
  '#fde725',
];
const RAMP_STOPS = RAMP.map(parseHex);

/** Outlines over the ramp, which is the same in both themes. */
export const ON_RAMP = '#ffffff';

/** The ramp's colour for a value; those outside the span take the colour of its nearer end. */
export function rampColour(value: number, [low, high]: readonly [number, number]): Rgb {
  const position = Math.min(1, Math.max(0, (value - low) / (high - low) || 0)) * (RAMP.length - 1);
  const stop = Math.min(Math.floor(position), RAMP.length - 2);
  const mix = (channel: number) =>
    Math.round(
      RAMP_STOPS[stop][channel] +
        (position - stop) * (RAMP_STOPS[stop + 1][channel] - RAMP_STOPS[stop][channel]),
    );
  return [mix(0), mix(1), mix(2)];
}

/** How strongly each kind of band about a curve is tinted. */
export const BAND_OPACITY = { prediction: 0.13, credible: 0.25, tube: 0.18 };

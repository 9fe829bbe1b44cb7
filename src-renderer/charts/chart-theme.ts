/** The design tokens that a canvas needs, as plain values. */
export interface ChartTheme {
  font: string;
  surface: string;
  line: string;
  lineStrong: string;
  ink: string;
  inkSoft: string;
  inkFaint: string;
  classes: string[];
}

const CLASS_COLOURS = 8;

export function readChartTheme(style: Pick<CSSStyleDeclaration, 'getPropertyValue'>): ChartTheme {
  const token = (name: string) => style.getPropertyValue(`--${name}`).trim();
  return {
    font: token('font'),
    surface: token('surface'),
    line: token('line'),
    lineStrong: token('line-strong'),
    ink: token('ink'),
    inkSoft: token('ink-soft'),
    inkFaint: token('ink-faint'),
    classes: Array.from({ length: CLASS_COLOURS }, (_, index) => token(`class-${index}`)),
  };
}

/** LIBSVM's numbered features: what each one holds, and the range that makes svm-scale scale it. */
import { inputColumns } from '../../preprocess/encode';
import type { Encoder } from '../../preprocess/encoder';
import { quote } from '../../runtime/wording';

/** `level` is null for the feature that marks a missing cell. */
type Meaning = { column: string } & (
  { type: 'number' | 'date'; median: number } | { type: 'category'; level: string | null }
);

export interface Feature {
  meaning: Meaning;
  centre: number;
  factor: number;
  /** What to subtract from the stored rows, where `centre` is not the model's own. */
  shift: number;
}

/** A column this many times its own range from zero would lose two of the six digits that svm-scale prints. */
const LARGE_OFFSET = 100;

/** A kernel that is `shiftable` depends only on differences, so an unscaled column's large offset can go. */
export function featuresOf(encoder: Encoder, shiftable: boolean): Feature[] {
  const unscaled = { centre: 0, factor: 1, shift: 0 };
  return inputColumns(encoder, 0).flatMap((encoding): Feature[] => {
    const column = encoding.name;
    if (encoding.type === 'text') return [];
    if (encoding.type === 'category')
      return encoding.levels.map((level) => ({ meaning: { column, type: 'category', level }, ...unscaled }));
    const { type, median, factor, min, max } = encoding;
    const isFar = max > min && Math.abs(median - encoding.centre) > LARGE_OFFSET * (max - min);
    const centre = shiftable && isFar ? median : encoding.centre;
    return [
      { meaning: { column, type, median }, centre, factor, shift: (centre - encoding.centre) * factor },
    ];
  });
}

/**
 * svm-scale maps [low, high] to [0, 1] and extrapolates, so [centre, centre + 1/factor] gives (x − centre) ×
 * factor, and a zero stays zero where nothing is scaled. It drops a feature with low = high, as a constant needs.
 */
const highEnd = ({ centre, factor }: Feature) => (factor === 0 ? centre : centre + 1 / factor);

/** As close as the six digits that svm-scale prints. */
const SCALE_TOLERANCE = 1e-6;

export function rangeObstacle(features: Feature[]): string | null {
  const blurred = features.find(
    (feature) =>
      feature.factor !== 0 &&
      Math.abs((highEnd(feature) - feature.centre) * feature.factor - 1) > SCALE_TOLERANCE,
  );
  if (!blurred) return null;
  return `Column ${quote(blurred.meaning.column)} lies too far from zero for svm-scale to scale it accurately. Subtract its offset and fit again.`;
}

export const rangeLines = (features: Feature[]): string[] => [
  'x',
  '0 1',
  ...features.map((feature, index) => `${index + 1} ${feature.centre} ${highEnd(feature)}`),
];

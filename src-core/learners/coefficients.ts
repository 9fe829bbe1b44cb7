import { featureNames, inputColumns } from '../preprocess/encode';
import type { Coefficients, Model } from './model';

/** Undoes the scaling: w (x − centre) factor = (w factor) x − w factor centre. Null for kernel models. */
export function linearCoefficients({ machine, encoder, classes }: Model): Coefficients[] | null {
  if (machine.vectors) return null;
  const names = featureNames(encoder, 0);
  const scalings = inputColumns(encoder, 0).flatMap((column) => {
    if (column.type === 'category') return column.levels.map(() => ({ centre: 0, factor: 1 }));
    return column.type === 'text' ? [] : [column];
  });
  return machine.outputs.map(({ bias, indices, weights }, output) => {
    const coefficients = names.map((name) => ({ name, value: 0, scaled: 0 }));
    let intercept = bias;
    indices.forEach((feature, t) => {
      const { centre, factor } = scalings[feature];
      Object.assign(coefficients[feature], { value: weights[t] * factor, scaled: weights[t] });
      intercept -= weights[t] * factor * centre;
    });
    return { class: classes.at(classes.length === 2 ? 1 : output) ?? null, intercept, coefficients };
  });
}

/** The columns that predicting adds to a file. */
import { hasProbabilities } from '../learners/decide';
import type { Model, Prediction } from '../learners/model';
import { quote } from '../runtime/wording';

export interface AddedColumn {
  name: string;
  values: (prediction: Prediction) => Float64Array;
  /** What the values index, if they are not numbers in their own right. */
  levels?: string[];
}

export function addedColumns(model: Model): AddedColumn[] {
  const { classes, intervals } = model;
  const added: AddedColumn[] = [
    { name: 'prediction', values: ({ values }) => values, levels: classes.length > 0 ? classes : undefined },
  ];
  if (classes.length === 2) added.push({ name: 'score', values: ({ scores }) => scores[0] });
  for (const name of intervals ? (['lower', 'upper'] as const) : [])
    added.push({ name, values: ({ bounds }) => bounds?.[name] ?? new Float64Array() });
  if (!hasProbabilities(model)) return added;
  const chances = classes.map((name, at): AddedColumn => ({
    name: `p_${name}`,
    values: ({ probabilities }) => probabilities?.[at] ?? new Float64Array(),
  }));
  return [...added, ...chances];
}

/** On a clash the file's column gives way, so that a script which reads "prediction" gets this model's. */
export function makeWay(own: string[], added: string[]): { names: string[]; warnings: string[] } {
  const taken = new Set([...own, ...added]);
  const warnings: string[] = [];
  const names = own.map((name) => {
    if (!added.includes(name.trim())) return name;
    let renamed = `input_${name.trim()}`;
    while (taken.has(renamed)) renamed = `input_${renamed}`;
    taken.add(renamed);
    warnings.push(`The file's own column ${quote(name)} is written as ${quote(renamed)}.`);
    return renamed;
  });
  return { names, warnings };
}

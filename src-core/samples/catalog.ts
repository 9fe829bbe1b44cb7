import breastCancer from '../../resources/samples/breast-cancer.csv?raw';
import cars from '../../resources/samples/cars.csv?raw';
import penguins from '../../resources/samples/penguins.csv?raw';
import wine from '../../resources/samples/wine.csv?raw';
import type { Sample } from '../protocol/calls';
import { usageError } from '../runtime/errors';
import { quote } from '../runtime/wording';
import { circles, moons, noisySine, spirals } from './generate';
import { objectSamples, type SampleEntry } from './object-samples';

const entries: SampleEntry[] = [
  {
    id: 'penguins',
    title: 'Penguins',
    description: 'Tell three species apart by their bills, flippers and weight.',
    credit: 'Kristen Gorman and Palmer Station Antarctica LTER; CC0',
    task: 'classification',
    rows: 344,
    csv: () => penguins,
  },
  {
    id: 'cars',
    title: 'Cars',
    description: 'Predict fuel economy from weight, power and year.',
    credit: 'StatLib archive; distributed for educational and scientific purposes',
    task: 'regression',
    rows: 398,
    csv: () => cars,
  },
  {
    id: 'wine',
    title: 'Wine',
    description: 'Name the cultivar from 13 chemical measurements.',
    credit: 'M. Forina and others; as bundled with scikit-learn (BSD-3-Clause)',
    task: 'classification',
    rows: 178,
    csv: () => wine,
  },
  {
    id: 'breast-cancer',
    title: 'Breast cancer',
    description: 'Benign or malignant, from 30 measurements of cell nuclei.',
    credit: 'Wolberg, Street and Mangasarian; as bundled with scikit-learn (BSD-3-Clause)',
    task: 'classification',
    rows: 569,
    csv: () => breastCancer,
  },
  {
    id: 'moons',
    title: 'Moons',
    description: 'Two interlocking arcs that no straight line separates.',
    credit: null,
    task: 'classification',
    rows: 240,
    csv: moons,
  },
  {
    id: 'circles',
    title: 'Circles',
    description: 'One ring inside another. A polynomial of degree 2 is enough.',
    credit: null,
    task: 'classification',
    rows: 240,
    csv: circles,
  },
  {
    id: 'spirals',
    title: 'Spirals',
    description: 'Two winding arms. Raise γ until the boundary follows them.',
    credit: null,
    task: 'classification',
    rows: 400,
    csv: spirals,
  },
  {
    id: 'sine',
    title: 'Noisy sine',
    description: 'One feature and a wave, to see underfitting and overfitting.',
    credit: null,
    task: 'regression',
    rows: 120,
    csv: noisySine,
  },
  ...objectSamples,
];

export const samples: Sample[] = entries.map(({ id, title, description, credit, task, rows, settings }) => {
  return { id, title, description, credit, task, rows, ...(settings && { settings }) };
});

/** A sample as a CSV file, for the same reader as any other. */
export function sampleBytes(id: string): { name: string; bytes: Uint8Array } {
  const entry = entries.find((candidate) => candidate.id === id);
  if (!entry) throw usageError(`There is no sample called ${quote(id)}.`);
  return { name: `${id}.csv`, bytes: new TextEncoder().encode(entry.csv(entry.rows)) };
}

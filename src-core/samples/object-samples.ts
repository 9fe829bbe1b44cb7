import type { Sample } from '../protocol/calls';
import * as generate from './generate-objects';

export type SampleEntry = Sample & { csv(rows: number): string };

const sample = (
  id: keyof typeof generate,
  title: string,
  description: string,
  kernel: string,
  { task = 'classification', rows = 120 }: Partial<Sample> = {},
): SampleEntry => ({
  id,
  title,
  description,
  credit: null,
  task,
  rows,
  settings: { kernel },
  csv: generate[id],
});

export const objectSamples: SampleEntry[] = [
  sample('motifs', 'DNA motifs', 'Find the sequences that hide a motif.', 'spectrum(k=5,on=sequence)'),
  sample(
    'typos',
    'Typos',
    'Tell which word was meant from its letters in order.',
    'subsequence(k=3,on=typed)',
  ),
  sample(
    'reviews',
    'Reviews',
    '“Not good” needs pairs of words. Try n = 1.',
    'ngrams(n=2,normalize=0,on=review)',
  ),
  sample('dice', 'Loaded dice', 'Spot a loaded die from a histogram of its throws.', '100*hellinger'),
  sample(
    'humps',
    'Humps',
    'Samples with one mean and spread, but two shapes.',
    '10*mean_embedding(gamma=2,on=draws)',
  ),
  sample('peaks', 'Peaks', 'Measure a peak on curves whose baselines drift.', 'derivative', {
    task: 'regression',
  }),
  sample('wind', 'Wind', 'Temperature by direction, where 359° is next to 0°.', 'circle(period=360)', {
    task: 'regression',
  }),
  sample('rankings', 'Rankings', 'Tell two tastes apart by how they rank eight dishes.', 'mallows(on=ranks)'),
  sample(
    'molecules',
    'Molecules',
    'Tell rings from chains, given bonds and atoms.',
    'wl(depth=2,on=edges,labels=atoms)',
  ),
  sample('similarities', 'Similarities', 'A table that is already a kernel matrix.', 'precomputed', {
    rows: 60,
  }),
];

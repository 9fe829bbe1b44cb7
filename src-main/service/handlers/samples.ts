import type { Handlers } from '../context';
import { openData } from './data';

/** The catalog holds the samples' text, which the command line has no need to load. */
const loadCatalog = () => import('@core/samples/catalog');

export const sampleHandlers: Handlers<'samples.'> = {
  'samples.list': async () => [...(await loadCatalog()).samples],
  'samples.open': async ({ sample }, context) => openData((await loadCatalog()).sampleBytes(sample), context),
};

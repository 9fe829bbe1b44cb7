import type { KernelFamily } from './family';
import { gaussian } from './gaussian';
import { linear } from './linear';
import { mapFamilies } from './maps/catalog';
import { objectFamilies } from './objects/catalog';
import { polynomial } from './polynomial';
import { vectorFamilies } from './vectors/catalog';

export const kernelFamilies: KernelFamily[] = [
  gaussian,
  linear,
  polynomial,
  ...vectorFamilies,
  ...mapFamilies,
  ...objectFamilies,
];

const byName = new Map(
  kernelFamilies.flatMap((family) =>
    [family.name, ...(family.aliases ?? [])].map((name) => [name, family] as const),
  ),
);

export const findFamily = (name: string): KernelFamily | undefined => byName.get(name);

/** The family of a term that has been parsed, and so is known to exist. */
export function familyOf(term: { family: string }): KernelFamily {
  const family = byName.get(term.family);
  if (!family) throw new Error(`No kernel is named ${term.family}`);
  return family;
}

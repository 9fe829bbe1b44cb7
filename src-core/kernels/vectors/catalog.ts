import type { KernelFamily } from '../family';
import { arcCosine } from './arc-cosine';
import { chiSquared } from './chi-squared';
import { cosine } from './cosine';
import { laplacian } from './laplacian';
import { matern } from './matern';
import { periodic } from './periodic';
import { rationalQuadratic } from './rational-quadratic';
import { sigmoid } from './sigmoid';

export const vectorFamilies: KernelFamily[] = [
  laplacian,
  matern,
  rationalQuadratic,
  periodic,
  cosine,
  chiSquared,
  arcCosine,
  sigmoid,
];

import type { KernelFamily } from '../family';
import { circle } from './circle';
import { curvature, derivative, l2 } from './curves';
import { hellinger } from './hellinger';
import { meanEmbedding } from './mean-embedding';
import { ngrams } from './ngrams';
import { kendall, mallows } from './permutations';
import { precomputed } from './precomputed';
import { shortestPath } from './shortest-path';
import { spectrum } from './spectrum';
import { subsequence } from './subsequence';
import { weisfeilerLehman } from './weisfeiler-lehman';

export const objectFamilies: KernelFamily[] = [
  spectrum,
  subsequence,
  ngrams,
  hellinger,
  meanEmbedding,
  l2,
  derivative,
  curvature,
  circle,
  kendall,
  mallows,
  weisfeilerLehman,
  shortestPath,
  precomputed,
];

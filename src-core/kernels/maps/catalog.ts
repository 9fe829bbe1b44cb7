import type { FeatureMap } from './feature-map';
import { fourier } from './fourier';
import { haar } from './haar';
import { monomials } from './monomials';
import { randomFourier } from './random-fourier';
import { taylor } from './taylor';

export const mapFamilies: FeatureMap[] = [monomials, fourier, haar, taylor, randomFourier];

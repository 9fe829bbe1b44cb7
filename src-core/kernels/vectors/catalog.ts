import type { KernelFamily } from '../family';

export const vectorFamilies: KernelFamily[] = [];

import type { KernelFamily } from '../family';

export const mapFamilies: KernelFamily[] = [];

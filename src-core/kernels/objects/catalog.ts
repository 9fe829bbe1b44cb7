import type { KernelFamily } from '../family';

export const objectFamilies: KernelFamily[] = [];

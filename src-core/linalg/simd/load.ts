import type { Engine } from '../../runtime/job';
import { createSharedMemory, Heap } from '../heap';
import { binaries } from './generated/binaries';
import type { Simd } from './routines';

export type SimdVariant = keyof typeof binaries;

const binary = (variant: SimdVariant) => Uint8Array.from(atob(binaries[variant]), (c) => c.charCodeAt(0));

/** Relaxed SIMD has the fused multiply-add. */
export const hasRelaxedSimd = (): boolean => WebAssembly.validate(binary('relaxed'));

export function compileSimd(
  variant: SimdVariant = hasRelaxedSimd() ? 'relaxed' : 'plain',
): WebAssembly.Module {
  return new WebAssembly.Module(binary(variant));
}

export function createEngine(module: WebAssembly.Module, memory = createSharedMemory()): Engine {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return { heap: new Heap(memory), simd: exports as unknown as Simd };
}

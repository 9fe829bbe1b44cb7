/** What this computer and this runtime can give to a job. */
import { totalmem } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { HEAP_LIMIT } from '@core/linalg/heap';
import { compileSimd } from '@core/linalg/simd/load';

/** For scratch space that no plan counts, and for gaps between blocks. */
const HEAP_MARGIN = 2 ** 29;
const SHARE_OF_MACHINE = 1 / 3;

export function memoryBudget(): number {
  const machine = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.floor(Math.min(HEAP_LIMIT - HEAP_MARGIN, machine * SHARE_OF_MACHINE));
}

/** Compiles the fastest variant of the inner loops that this runtime can be made to run. */
export function compileForThisRuntime(): WebAssembly.Module {
  // Node 20's V8 has relaxed SIMD behind a flag. Earlier ones have a draft of it, and later ones have it on.
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--experimental-wasm-relaxed-simd');
  return compileSimd();
}

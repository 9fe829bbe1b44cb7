import { setFlagsFromString } from 'node:v8';
import { compileSimd, createEngine, hasRelaxedSimd } from '@core/linalg/simd/load';
import { serialJob } from '@core/runtime/job';

if (!hasRelaxedSimd()) setFlagsFromString('--experimental-wasm-relaxed-simd');

const engines = new Map();

/** A job on this thread. Takes `variant` (relaxed or plain SIMD) and any of the job's controls. */
export function testJob({ variant = undefined, ...controls } = {}) {
  if (!engines.has(variant)) engines.set(variant, createEngine(compileSimd(variant)));
  return serialJob(engines.get(variant), controls);
}

import { dot, polyKernel } from './vectors.js';

// ---- Feature maps ----

export const monomialsKernel = polyKernel;

/** The inner product of the features: exp(−γ‖x‖² − γ‖z‖²) times the series of exp(2γ x·z). */
export function taylorKernel(x, z, { degree, gamma }) {
  const product = 2 * gamma * dot(x, z);
  let term = Math.exp(-gamma * dot(x, x)) * Math.exp(-gamma * dot(z, z));
  let sum = term;
  for (let j = 1; j <= degree; j++) sum += term *= product / j;
  return sum;
}

/** Whole periods go first, so that a timestamp makes a small angle. */
export function fourierEmbed(row, { harmonics, period, smoothness }) {
  const features = [1];
  for (const value of row) {
    const angle = 2 * Math.PI * (value / period - Math.floor(value / period));
    for (let j = 1; j <= harmonics; j++) {
      features.push(j ** -smoothness * Math.cos(j * angle), j ** -smoothness * Math.sin(j * angle));
    }
  }
  return features;
}

export const fourierKernel = dot;

/** The cell that each value falls in. */
export function haarEmbed(row, { levels, radius }) {
  const count = 2 ** levels;
  return row.map((value) =>
    Math.min(count - 1, Math.max(0, Math.floor(((value + radius) / (2 * radius)) * count))),
  );
}

/** Two values share a wavelet if they lie in one interval, with opposite signs if in different halves. */
export function haarKernel(x, z, { levels, smoothness }) {
  let sum = 1;
  for (let level = 0; level < levels; level++) {
    const weight = 2 ** (level * (1 - 2 * smoothness));
    for (let i = 0; i < x.length; i++) {
      const apart = (x[i] ^ z[i]) >> (levels - level - 1);
      if (apart < 2) sum += apart === 0 ? weight : -weight;
    }
  }
  return sum;
}

export const rffEmbed = (row, { frequencies, phases }) =>
  phases.map(
    (phase, j) =>
      Math.sqrt(2 / phases.length) * Math.cos(phase + dot(row, frequencies.subarray(j * row.length))),
  );

export const rffKernel = dot;

import { counted } from '../cells.js';
import { rowFault } from './distributions.js';

// ---- Kernels on strings ----

export function countParts(parts, normalize) {
  const counts = new Map();
  for (const part of parts) counts.set(part, (counts.get(part) ?? 0) + 1);
  const length = normalize ? Math.sqrt(countProducts(counts, counts)) : 1;
  return new Map([...counts].map(([part, count]) => [part, count / length]));
}

export function countProducts(x, z) {
  if (x.size > z.size) return countProducts(z, x);
  let sum = 0;
  x.forEach((count, part) => (sum += count * (z.get(part) ?? 0)));
  return sum;
}

const runsOf = (items, length, gap) =>
  items.slice(length - 1).map((_, start) => items.slice(start, start + length).join(gap));

const charactersIn = (cells) => [...cells.join('').normalize()];

export const spectrumEmbed = (cells, { k, normalize }) =>
  countParts(runsOf(charactersIn(cells), k, ''), normalize);

export const spectrumKernel = countProducts;

/** A word is a run of letters, marks and digits. */
export function ngramsEmbed(cells, { n, normalize }) {
  const words =
    cells
      .join(' ')
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return countParts(Array.from({ length: n }, (_, at) => runsOf(words, at + 1, ' ')).flat(), normalize);
}

export const ngramsKernel = countProducts;

/** Lodhi's recurrence, without its factor decay²ᵏ. */
function gapWeighted(x, z, k, decay) {
  const [reached, running] = [new Float64Array(z.length * k), new Float64Array(k)];
  let total = 0;
  for (const code of x) {
    running.fill(0);
    for (let j = 0; j < z.length; j++) {
      let shorter = 1;
      for (let level = 1; level < k; level++) {
        const before = reached[j * k + level];
        reached[j * k + level] = decay * before + running[level];
        running[level] = decay * running[level] + (code === z[j] ? shorter : 0);
        shorter = before;
      }
      if (code === z[j]) total += shorter;
    }
  }
  return total;
}

export function subsequenceEmbed(cells, { k, decay, normalize }) {
  const codes = charactersIn(cells).map((character) => character.codePointAt(0));
  if (codes.length > 1000) {
    throw rowFault(
      cells,
      `there are ${counted(codes.length, 'character')}, and the subsequence kernel takes at most 1,000.`,
    );
  }
  if (!normalize) return { codes, factor: decay ** k };
  return { codes, factor: codes.length < k ? 0 : gapWeighted(codes, codes, k, decay) ** -0.5 };
}

export const subsequenceKernel = (x, z, { k, decay }) =>
  x.factor * z.factor * gapWeighted(x.codes, z.codes, k, decay);

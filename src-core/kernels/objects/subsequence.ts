// k(x, z) = Σ over strings u of k characters of φᵤ(x) φᵤ(z), where φᵤ(x) sums decay^(last − first + 1) over every
// way to find u in x in order, with or without gaps (Lodhi and others, 2002).
// The string is read as in ./spectrum.ts. With normalize=1 the value is divided by √(k(x, x) k(z, z)). A string
// shorter than k gives 0 with every row.
import { counted } from '../../runtime/wording';
import type { KernelFamily } from '../family';
import { normalizeParameter } from './counts';
import { measurePairs } from './pairwise';
import { sizeParameter } from './parameters';
import { eachRow, rowFault } from './rows';
import { charactersIn } from './spectrum';

const MOST_CHARACTERS = 1000;
const LONGEST = 10;

/** For each place in z and each length below k: the weight of the matches that end by there, decayed up to there. */
const reached = new Float64Array((MOST_CHARACTERS + 1) * LONGEST);
/** The same for the matches that end at the current character of x. */
const running = new Float64Array(LONGEST);

/** The kernel without its factor decay²ᵏ, in O(k |x| |z|). A list's characters start at 1. */
function gapWeighted(x: Float64Array, z: Float64Array, k: number, decay: number): number {
  reached.fill(0, 0, z.length * k);
  let total = 0;
  for (let i = 1; i < x.length; i++) {
    for (let level = 1; level < k; level++) running[level] = 0;
    for (let j = 1, at = k; j < z.length; j++, at += k) {
      const matches = x[i] === z[j];
      let shorter = 1;
      for (let level = 1; level < k; level++) {
        const before = reached[at + level];
        reached[at + level] = decay * before + running[level];
        running[level] = decay * running[level] + (matches ? shorter : 0);
        shorter = before;
      }
      if (matches) total += shorter;
    }
  }
  return total;
}

export const subsequence: KernelFamily = {
  name: 'subsequence',
  label: 'Gap-weighted subsequence',
  group: 'strings',
  formula: 'k(x, z) = Σᵤ φᵤ(x) φᵤ(z), where φᵤ sums decay^span over the occurrences of u',
  tex: String.raw`\sum_{|u| = k} \; \sum_{x[\mathbf{i}] = u} \; \sum_{z[\mathbf{j}] = u} \mathrm{decay}^{\ell(\mathbf{i}) + \ell(\mathbf{j})}`,
  help: 'Short strings are alike if they share characters in order, even with gaps.',
  syntax: 'Any text of up to 1,000 characters. Case matters.',
  input: 'text',
  parameters: [
    sizeParameter('k', 'The length of the subsequences that are counted.', [1, 3, LONGEST]),
    {
      name: 'decay',
      symbol: 'decay',
      help: 'What each skipped character leaves of a match; smaller forgives fewer gaps.',
      domain: 'share',
      range: [0.05, 1],
      log: false,
      default: () => 0.5,
    },
    normalizeParameter(1),
  ],
  // A row is its own factor, then its characters.
  embed: (rows, { k, decay, normalize }) => ({
    lists: eachRow(rows, (row) => {
      const characters = charactersIn(rows, row);
      if (characters.length > MOST_CHARACTERS) {
        const cause = `there are ${counted(characters.length, 'character')}, and the subsequence kernel takes at most 1,000.`;
        throw rowFault(rows, row, `${cause} Use spectrum or ngrams.`);
      }
      const list = new Float64Array([decay ** k, ...characters]);
      if (normalize) list[0] = characters.length < k ? 0 : gapWeighted(list, list, k, decay) ** -0.5;
      return list;
    }),
  }),
  measure: (engine, block, out, { k, decay }) =>
    measurePairs(engine, block, out, (x, z) => x[0] * z[0] * gapWeighted(x, z, k, decay)),
  cost: (length, { k }) => 10 * k * length ** 2,
  transform: () => {},
};

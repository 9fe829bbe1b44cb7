/** Ways to compare Mercer's answer with a peer's. Each is written so that NaN, or a missing value, disagrees. */
import type { Agreement } from './bench';

const largest = (values: number[]) => values.reduce((most, value) => Math.max(most, value), 0);

/** The largest difference, as a share of the peer's largest value, is at most `tolerance`. */
export const closeNumbers =
  (what: string, tolerance: number) =>
  (mine: number[], theirs: number[]): Agreement => {
    if (mine.length !== theirs.length) return unequalCounts(what, mine, theirs);
    const error =
      largest(mine.map((value, i) => Math.abs(value - theirs[i]))) / largest(theirs.map(Math.abs));
    return { agrees: error <= tolerance, detail: `${what} within ${error.toExponential(0)}` };
  };

/** Solvers that stop at a tolerance of 1e-3 may put a row that lies on the boundary on either side. */
export const sameLabels =
  (share: number) =>
  (mine: string[], theirs: string[]): Agreement => {
    if (mine.length !== theirs.length) return unequalCounts('labels', mine, theirs);
    const differing = mine.filter((label, i) => label !== theirs[i]).length;
    return {
      agrees: differing / mine.length <= share,
      detail: `${differing} of ${mine.length.toLocaleString('en')} labels differ`,
    };
  };

const unequalCounts = (what: string, mine: unknown[], theirs: unknown[]): Agreement => ({
  agrees: false,
  detail: `${what}: ${mine.length} against ${theirs.length}`,
});

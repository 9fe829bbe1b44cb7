/** Chooses the variables of one round: the worst violators on each side, and the free ones that last moved. */
import type { DualProblem } from './problem';

/** The `count` highest of the values offered, by a heap whose root is the lowest of them. */
class Highest {
  private readonly values: Float64Array;
  readonly variables: Int32Array;
  /** What a value must exceed to get in. */
  bar = -Infinity;

  constructor(private readonly count: number) {
    this.values = new Float64Array(count).fill(-Infinity);
    this.variables = new Int32Array(count).fill(-1);
  }

  admit(value: number, variable: number): void {
    const { values, variables, count } = this;
    let place = 0;
    for (let child = 1; child < count; child = 2 * place + 1) {
      if (child + 1 < count && values[child + 1] < values[child]) child++;
      if (values[child] >= value) break;
      values[place] = values[child];
      variables[place] = variables[child];
      place = child;
    }
    values[place] = value;
    variables[place] = variable;
    this.bar = values[0];
  }
}

/** At most `size` variables, rising, and `carried` among them. */
export function chooseWorkingSet(
  { lower, upper }: DualProblem,
  beta: Float64Array,
  gradient: Float64Array,
  carried: number[],
  size: number,
): Int32Array {
  const isChosen = new Uint8Array(beta.length);
  for (const variable of carried) isChosen[variable] = 1;
  const half = (size - carried.length) >> 1;
  const [rising, falling] = [new Highest(half), new Highest(half)];
  for (let v = 0; v < beta.length; v++) {
    const value = gradient[v];
    if (isChosen[v] === 1) continue;
    if (beta[v] < upper[v] && value > rising.bar) rising.admit(value, v);
    if (beta[v] > lower[v] && -value > falling.bar) falling.admit(-value, v);
  }
  for (let t = 0; t < half; t++) {
    if (rising.variables[t] >= 0) isChosen[rising.variables[t]] = 1;
    if (falling.variables[t] >= 0) isChosen[falling.variables[t]] = 1;
  }
  const chosen = new Int32Array(size);
  let count = 0;
  for (let v = 0; v < beta.length; v++) if (isChosen[v] === 1) chosen[count++] = v;
  return chosen.subarray(0, count);
}

/** Builds a graph one operator at a time. Every method that computes returns the name of its result. */
import { ELEMENT_TYPES, type Attribute, type GraphParts, type Port } from './protobuf';

export class Graph {
  readonly parts: GraphParts = { inputs: [], outputs: [], constants: [], operations: [] };
  private readonly taken: Set<string>;
  private count = 0;

  /** Inputs, outputs and everything between share one namespace, and the inputs choose first. */
  constructor(inputs: Port[]) {
    this.parts.inputs = inputs;
    this.taken = new Set(inputs.map(({ name }) => name));
  }

  private claim(wanted: string): string {
    let name = wanted;
    while (this.taken.has(name)) name += '_';
    this.taken.add(name);
    return name;
  }

  private fresh(stem: string): string {
    return this.claim(`${stem}_${this.count++}`);
  }

  doubles(values: ArrayLike<number>, shape = [values.length]): string {
    const name = this.fresh('doubles');
    const exact = values instanceof Float64Array ? values : Float64Array.from(values);
    this.parts.constants.push({ name, shape, type: 'double', values: exact });
    return name;
  }

  scalar(value: number): string {
    return this.doubles([value], []);
  }

  integers(values: number[], shape = [values.length]): string {
    const name = this.fresh('integers');
    this.parts.constants.push({ name, shape, type: 'int64', values });
    return name;
  }

  strings(values: string[]): string {
    const name = this.fresh('strings');
    this.parts.constants.push({ name, shape: [values.length], type: 'string', values });
    return name;
  }

  apply(operator: string, inputs: string[], attributes: Record<string, Attribute> = {}, domain = ''): string {
    const output = this.fresh(operator);
    this.parts.operations.push({ operator, domain, inputs, output, attributes });
    return output;
  }

  output(value: string, port: Port): void {
    const output = this.claim(port.name);
    this.parts.operations.push({ operator: 'Identity', domain: '', inputs: [value], output, attributes: {} });
    this.parts.outputs.push({ ...port, name: output });
  }

  /** ONNX Runtime drops a product with a number that is 1 in float32, so that one is made in two steps. */
  times(value: string, factor: number): string {
    if (factor === 1) return value;
    if (Math.fround(factor) === 1) return this.times(this.times(value, 2 * factor), 0.5);
    return this.apply('Mul', [value, this.scalar(factor)]);
  }

  /** Likewise it drops a sum with a number that is 0 in float32, but never c − (−x). */
  plus(value: string, term: number): string {
    if (term === 0) return value;
    if (Math.fround(term) === 0) return this.apply('Sub', [this.scalar(term), this.apply('Neg', [value])]);
    return this.apply('Add', [value, this.scalar(term)]);
  }

  /** Each column times its own factor. */
  timesEach(value: string, factors: ArrayLike<number>): string {
    return factors.length === 1
      ? this.times(value, factors[0])
      : this.apply('Mul', [value, this.doubles(factors)]);
  }

  /** Each column over its own divisor, or all over one, rounded as a division is. */
  over(value: string, divisors: number[]): string {
    if (divisors.length === 1 && Math.fround(divisors[0]) === 1)
      return this.over(this.times(value, 2), [2 * divisors[0]]);
    return this.apply('Div', [value, this.doubles(divisors)]);
  }

  exp(value: string, factor = 1): string {
    return this.apply('Exp', [this.times(value, factor)]);
  }

  /** Some runtimes have no float64 Cos. */
  cos(angle: string): string {
    return this.apply('Sin', [this.plus(angle, Math.PI / 2)]);
  }

  root(value: string): string {
    return this.apply('Sqrt', [value]);
  }

  clamp(value: string, low: number, high = Infinity): string {
    const floored = this.apply('Max', [value, this.scalar(low)]);
    return high === Infinity ? floored : this.apply('Min', [floored, this.scalar(high)]);
  }

  /** `whenPositive` where the test is above 0, and `otherwise` elsewhere. */
  ifPositive(test: string, whenPositive: string, otherwise: number): string {
    const isPositive = this.apply('Greater', [test, this.scalar(0)]);
    return this.apply('Where', [isPositive, whenPositive, this.scalar(otherwise)]);
  }

  /** c₀ + c₁x + c₂x² + …, for two or more coefficients. */
  polynomial(value: string, [constant, ...rest]: number[]): string {
    const higher =
      rest.length === 1
        ? this.times(value, rest[0])
        : this.apply('Mul', [value, this.polynomial(value, rest)]);
    return this.plus(higher, constant);
  }

  power(value: string, exponent: number): string {
    return exponent === 1 ? value : this.apply('Pow', [value, this.scalar(exponent)]);
  }

  square(value: string): string {
    return this.apply('Mul', [value, value]);
  }

  /** A Bᵀ + C. */
  dots(rows: string, others: string, added?: string): string {
    return this.apply('Gemm', added ? [rows, others, added] : [rows, others], { transB: 1 });
  }

  /** The axis stays, with size 1. */
  sumAlong(value: string, axis: number): string {
    return this.apply('ReduceSum', [value, this.integers([axis])]);
  }

  pick(value: string, axis: number, indices: number[], shape?: number[]): string {
    return this.apply('Gather', [value, this.integers(indices, shape)], { axis });
  }

  sideBySide(columns: string[]): string {
    return columns.length === 1 ? columns[0] : this.apply('Concat', columns, { axis: 1 });
  }

  cast(value: string, type: 'double' | 'int64'): string {
    return this.apply('Cast', [value], { to: ELEMENT_TYPES[type] });
  }

  /** Joins the parts as a balanced tree, so that a runtime going depth first holds only log₂ n of them. */
  combine<Part>(operator: 'Add' | 'Mul', parts: Part[], build: (part: Part) => string): string {
    if (parts.length === 1) return build(parts[0]);
    const middle = parts.length >> 1;
    const halves = [parts.slice(0, middle), parts.slice(middle)];
    return this.apply(
      operator,
      halves.map((half) => this.combine(operator, half, build)),
    );
  }
}

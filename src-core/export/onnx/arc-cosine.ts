/** One layer of the arc-cosine kernel. ONNX Runtime has no float64 Acos, Asin or Atan, so the angle is a series. */
import type { Graph } from './graph';

/** After these the tangent is under 0.1, where nine terms of t − t³/3 + t⁵/5 − … keep every digit. */
const HALVINGS = 3;
const ARCTANGENT = Array.from({ length: 9 }, (_, k) => (-1) ** k / (2 * k + 1));

/** θ in [0, π], from sin(θ/2) and cos(θ/2). */
function angleOf(graph: Graph, sine: string, cosine: string): string {
  let tangent = graph.apply('Div', [sine, graph.plus(cosine, 1)]);
  for (let step = 0; step < HALVINGS; step++)
    tangent = graph.apply('Div', [tangent, graph.plus(graph.root(graph.plus(graph.square(tangent), 1)), 1)]);
  const series = graph.apply('Mul', [tangent, graph.polynomial(graph.square(tangent), ARCTANGENT)]);
  return graph.times(series, 4 * 2 ** HALVINGS);
}

/** 1 − Jₙ(θ)/Jₙ(0) from 1 − cos θ. */
export function arcCosineLayer(graph: Graph, versine: string, order: number): string {
  const product = (a: string, b: string) => graph.apply('Mul', [a, b]);
  const half = graph.clamp(graph.times(versine, 0.5), 0, 1);
  const [halfSine, halfCosine] = [graph.root(half), graph.root(graph.polynomial(half, [1, -1]))];
  const angle = angleOf(graph, halfSine, halfCosine);
  if (order === 0) return graph.times(angle, 1 / Math.PI);
  const [sine, cosine] = [graph.times(product(halfSine, halfCosine), 2), graph.polynomial(half, [1, -2])];
  const rest = graph.polynomial(angle, [Math.PI, -1]);
  const parts =
    order === 1
      ? [sine, product(rest, cosine)]
      : [product(sine, cosine), product(rest, graph.polynomial(graph.square(cosine), [1 / 3, 2 / 3]))];
  return graph.polynomial(graph.apply('Add', parts), [1, -1 / Math.PI]);
}

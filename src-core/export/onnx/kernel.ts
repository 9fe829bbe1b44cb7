/** A kernel expression between N new rows and M stored ones. */
import type { BoundTerm, Kernel } from '../../kernels/bind';
import { familyOf } from '../../kernels/catalog';
import { factorView } from '../../kernels/evaluate';
import { kernelTerms } from '../../kernels/expression';
import { packPoints } from '../../kernels/points';
import { featureWidths } from '../../kernels/widths';
import type { Model } from '../../learners/model';
import { modelKernel } from '../../learners/model-kernel';
import { numbersOf } from '../../preprocess/encode';
import type { Encoded, Encoder } from '../../preprocess/encoder';
import type { Job } from '../../runtime/job';
import { quote } from '../../runtime/wording';
import { encodeInput } from './features';
import type { Graph } from './graph';
import { MAP_RECIPES } from './map-kernels';
import type { Sides } from './measures';
import { OBJECT_RECIPES } from './object-kernels';
import type { Recipes } from './recipe';
import { VECTOR_RECIPES } from './vector-kernels';

const RECIPES: Recipes = { ...VECTOR_RECIPES, ...MAP_RECIPES, ...OBJECT_RECIPES };

function termObstacle(term: BoundTerm, { inputs }: Encoder): string | null {
  const { name, label } = familyOf(term);
  const { form, columns } = inputs[term.input];
  const refusal = `ONNX cannot compute the kernel ${quote(label)}`;
  if (form === 'text') {
    const advice = name in RECIPES ? 'Give each number a column, or export' : 'Export';
    return `${refusal} on ${quote(columns[0])}, since it cannot take a cell’s text apart. ${advice} to Python or JavaScript.`;
  }
  if (name in RECIPES) return null;
  const reason = form === 'matrix' ? ', since it cannot recognise the rows of the training matrix' : '';
  return `${refusal}${reason}. Export to Python or JavaScript.`;
}

export const kernelObstacle = (model: Model): string | null =>
  kernelTerms(modelKernel(model))
    .map((term) => termObstacle(term, model.encoder))
    .find((reason) => reason !== null) ?? null;

type Normalised = Extract<Kernel, { kind: 'normalize' }>;

interface Comparison {
  inputs: Sides[];
  /** 1/√k(z, z) for each stored row; null when each new row is compared with itself. */
  storedFactors: ((part: Normalised) => Float64Array) | null;
}

const withThemselves = (inputs: Sides[]): Comparison => ({
  inputs: inputs.map((sides) => ({ ...sides, stored: null })),
  storedFactors: null,
});

function narrowed(graph: Graph, { features, stored, width }: Sides, widths: number[]): Sides {
  const divided = stored && stored.map((value, place) => value / widths[place % width]);
  return { features: graph.over(features, widths), stored: divided, width };
}

function kernelValues(graph: Graph, kernel: Kernel, comparison: Comparison): string {
  const build = (part: Kernel) => kernelValues(graph, part, comparison);
  const { inputs, storedFactors } = comparison;
  switch (kernel.kind) {
    case 'term': {
      const [family, sides, widths] = [familyOf(kernel), inputs[kernel.input], featureWidths(kernel)];
      return RECIPES[family.name](graph, widths ? narrowed(graph, sides, widths) : sides, kernel.parameters);
    }
    case 'scaled':
      return graph.times(build(kernel.of), kernel.factor);
    case 'power':
      return graph.power(build(kernel.of), kernel.exponent);
    case 'normalize': {
      const own = kernelValues(graph, kernel.of, withThemselves(inputs));
      // Not a choice between values, so that an overflow stays NaN.
      const divided = (values: string, by: string) =>
        graph.apply('Div', [values, graph.ifPositive(own, by, Infinity)]);
      if (!storedFactors) return divided(own, own);
      return graph.timesEach(divided(build(kernel.of), graph.root(own)), storedFactors(kernel));
    }
    default:
      return graph.combine(kernel.kind === 'sum' ? 'Add' : 'Mul', kernel.parts, build);
  }
}

/** What a machine's weights multiply. */
export interface Basis {
  /** [N, size] */
  values: string;
  size: number;
  /** For a kernel, adds k(x, x) to the graph, as [N, 1]. */
  diagonal?: () => string;
}

export function kernelBasis(job: Job, graph: Graph, model: Model, vectors: Encoded): Basis {
  const kernel = modelKernel(model);
  const inputs = vectors.inputs.map((input, index) => ({
    features: encodeInput(graph, model, index),
    stored: numbersOf(input),
    width: input.width,
  }));
  const storedFactors = (part: Normalised) =>
    job.heap.scope(() =>
      packPoints(job, part, vectors).inputs[factorView(part)].values.slice(0, vectors.rows),
    );
  return {
    values: kernelValues(graph, kernel, { inputs, storedFactors }),
    size: vectors.rows,
    diagonal: () => kernelValues(graph, kernel, withThemselves(inputs)),
  };
}

/** A model as an ONNX graph of plain float64 operators; ONNX's own SVM operators work in float32. */
import { bindInputs } from '../../kernels/bind';
import { familyOf } from '../../kernels/catalog';
import { kernelTerms } from '../../kernels/expression';
import { parseKernel } from '../../kernels/parse';
import type { Model } from '../../learners/model';
import { sum } from '../../linalg/vectors';
import { featureNames, numbersOf } from '../../preprocess/encode';
import type { ExportFormat } from '../format';
import { provenance } from '../provenance';
import { addOutputs } from './decision';
import { columnPorts, encodeInput } from './features';
import { Graph } from './graph';
import { kernelValues, TRANSFORMS } from './kernel';
import { encodeModel } from './protobuf';

/** Protobuf stops at 2 GiB, and the writer doubles its buffer as it grows. */
const MOST_BYTES = 1e9;

const kernelOf = ({ settings, problem }: Model) =>
  bindInputs(parseKernel(settings.kernel), problem.features).kernel;

function obstacle(model: Model): string | null {
  const { vectors, outputs } = model.machine;
  if (!vectors) return null;
  const terms = kernelTerms(kernelOf(model));
  const unknown = terms.map(familyOf).find(({ name }) => !(name in TRANSFORMS));
  if (unknown) return `The ${unknown.label} kernel cannot be written in ONNX.`;
  const bytes =
    8 * vectors.rows * (outputs.length + sum(terms.map(({ input }) => vectors.inputs[input].width)));
  if (bytes <= MOST_BYTES) return null;
  return `This model would take ${(bytes / 1e9).toFixed(1)} GB in ONNX, and the limit is ${MOST_BYTES / 1e9} GB.`;
}

/** What the weights multiply, as [N, size]. With no stored rows there are no weights, and any basis will do. */
function basisOf(graph: Graph, model: Model): { basis: string; size: number } {
  const { encoder } = model;
  const { vectors } = model.machine;
  if (!vectors?.rows) return { basis: encodeInput(graph, model, 0), size: featureNames(encoder, 0).length };
  const inputs = vectors.inputs.map((input, index) => ({
    features: encodeInput(graph, model, index),
    stored: numbersOf(input),
    width: input.width,
  }));
  return { basis: kernelValues(graph, kernelOf(model), inputs), size: vectors.rows };
}

function scoresOf(graph: Graph, model: Model): string {
  const { outputs } = model.machine;
  const { basis, size } = basisOf(graph, model);
  const dense = new Float64Array(outputs.length * size);
  outputs.forEach(({ indices, weights }, output) =>
    indices.forEach((index, term) => (dense[output * size + index] += weights[term])),
  );
  const biases = graph.doubles(outputs.map(({ bias }) => bias));
  return graph.dots(basis, graph.doubles(dense, [outputs.length, size]), biases);
}

export const onnx: ExportFormat = {
  name: 'onnx',
  label: 'ONNX',
  description: 'A graph for ONNX Runtime, which runs in C#, Java, C++, Python and the browser.',
  extension: 'onnx',
  obstacle,
  write(_job, model, { version }) {
    const graph = new Graph(columnPorts(model));
    addOutputs(graph, model, scoresOf(graph, model));
    const bytes = encodeModel({
      graph: graph.parts,
      version,
      description: `Predicts ${model.problem.target}; trained on ${model.training.source}.`,
      metadata: {
        classes: JSON.stringify(model.classes),
        provenance: JSON.stringify(provenance(model, version)),
      },
    });
    return [{ suffix: '', bytes }];
  },
};

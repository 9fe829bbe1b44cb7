/** Which of the library's definitions a model needs. Names are in snake case, and each language respells them. */
import type { BoundTerm, Kernel } from '../../kernels/bind';
import { familyOf } from '../../kernels/catalog';
import { kernelTerms, mapTerms } from '../../kernels/expression';
import { drawWaves, randomFourier } from '../../kernels/maps/random-fourier';
import { featureWidths } from '../../kernels/widths';
import type { Model } from '../../learners/model';
import { modelKernel } from '../../learners/model-kernel';

export const kernelOf = (model: Model): Kernel | null => model.machine.vectors && modelKernel(model);

/** The kernel as a script reads it, and the arrays that some of its terms need besides their parameters. */
export function kernelData(model: Model): { tree: object | null; tables: object[] } {
  const kernel = kernelOf(model);
  const tables: object[] = [];
  function describe(term: BoundTerm) {
    const { kind, parameters, input } = term;
    const family = familyOf(term);
    const width = model.machine.vectors?.inputs[input].width ?? 0;
    const { rowKeys } = model.encoder.inputs[input];
    const table =
      family === randomFourier
        ? drawWaves(width, parameters)
        : rowKeys && { keys: new Float64Array(rowKeys) };
    const widths = featureWidths(term);
    return {
      kind,
      family: family.name,
      parameters,
      input,
      ...(widths && { widths }),
      ...(table && { table: tables.push(table) - 1 }),
    };
  }
  return { tree: kernel && mapTerms(kernel, describe), tables };
}

function nodeKinds(node: Kernel): string[] {
  if (node.kind === 'term') return [];
  return [node.kind, ...('parts' in node ? node.parts : [node.of]).flatMap(nodeKinds)];
}

function probabilityRule({ calibration, machine }: Model): string | null {
  const isPair = machine.outputs.length === 1;
  if (!calibration) return machine.link === 'logit' ? (isPair ? 'from_log_odds' : 'softmax') : null;
  if (isPair) return 'calibrated_pair';
  return machine.decision === 'one-vs-one' ? 'coupled_pairs' : 'each_against_rest';
}

function boundsRule({ intervals }: Model): string | null {
  if (!intervals) return null;
  if (intervals.method === 'posterior') return 'posterior_bounds';
  return intervals.scale === 'poisson' ? 'count_bounds' : 'conformal_bounds';
}

/** A constant of the script that holds one definition, none, or a table of them. */
export type Wire = [name: string, comment: string, uses: string | null | [key: string, definition: string][]];

export function wiring(model: Model, isDefined: (name: string) => boolean): Wire[] {
  const kernel = kernelOf(model);
  const families = kernel ? kernelTerms(kernel).map((term) => familyOf(term).name) : [];
  const table = (keys: string[], role: string) =>
    [...new Set(keys)].map((key): [string, string] => [key, `${key}_${role}`]);
  const embeddings = table(families, 'embed').filter(([, name]) => isDefined(name));
  return [
    ['FAMILIES', 'The function for each kind of term in the KERNEL.', table(families, 'kernel')],
    ['EMBEDDINGS', 'What a term makes of each row first, if anything.', embeddings],
    [
      'OPERATIONS',
      "The function for each of the KERNEL's other nodes.",
      table(kernel ? nodeKinds(kernel) : [], 'node'),
    ],
    ['PROBABILITIES', 'What turns scores into probabilities, if anything does.', probabilityRule(model)],
    ['BOUNDS', 'What gives a prediction its interval, if anything does.', boundsRule(model)],
  ];
}

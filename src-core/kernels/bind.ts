/** Ties a parsed kernel to data: which input each term reads, and a number for every parameter. */
import { variance } from '../linalg/vectors';
import type { Encoded, InputSpec } from '../preprocess/encoder';
import { usageError } from '../runtime/errors';
import { counted, quote, quoteList } from '../runtime/wording';
import { familyOf } from './catalog';
import { mapTerms, type KernelNode, type KernelTerm } from './expression';
import { dividedByWidths } from './widths';

export interface BoundTerm extends KernelTerm {
  /** An index into the encoder's inputs. */
  input: number;
  /** An index into packed points. Terms share one only if they compare the same input as it is. */
  view: number;
  /** How many features each of its columns is encoded as; see `withColumnSpans`. */
  spans?: number[];
}

export type Kernel = KernelNode<BoundTerm>;

/** Terms that read the same columns in the same form share an input. */
export function bindInputs(node: KernelNode, features: string[]): { kernel: Kernel; inputs: InputSpec[] } {
  const inputs: InputSpec[] = [];
  const keys: string[] = [];
  const views: string[] = [];
  const kernel = mapTerms(node, (term): BoundTerm => {
    const { input: form, embed, measure } = familyOf(term);
    const labels = term.labels === undefined ? [] : [term.labels];
    const stranger = [...(term.on ?? []), ...labels].find((name) => !features.includes(name));
    if (stranger !== undefined) {
      throw usageError(
        `The kernel names ${quote(stranger)}, which is not among the features: ${quoteList(features, 12)}.`,
      );
    }
    const spec = {
      form,
      columns: [...(term.on ?? features).filter((name) => name !== term.labels), ...labels],
    };
    if (term.widths && term.widths.length !== spec.columns.length) {
      throw usageError(
        `${term.family} has ${counted(term.widths.length, 'width')} for ${counted(spec.columns.length, 'column')}. Give one for each of ${quoteList(spec.columns, 12)}.`,
      );
    }
    const key = JSON.stringify(spec);
    if (!keys.includes(key)) {
      keys.push(key);
      inputs.push(spec);
    }
    const viewKey = embed || term.widths || typeof measure === 'function' ? `term ${views.length}` : key;
    if (!views.includes(viewKey)) views.push(viewKey);
    return { ...term, input: keys.indexOf(key), view: views.indexOf(viewKey) };
  });
  let viewCount = views.length;
  const withViews = (part: Kernel): Kernel => {
    if (part.kind === 'term') return part;
    if ('parts' in part) return { ...part, parts: part.parts.map(withViews) };
    return { ...part, of: withViews(part.of), ...(part.kind === 'normalize' && { view: viewCount++ }) };
  };
  return { kernel: withViews(kernel), inputs };
}

export function resolveDefaults(kernel: Kernel, training: Encoded): Kernel {
  return mapTerms(kernel, (term) => {
    const unset = familyOf(term).parameters.filter(({ name }) => !(name in term.parameters));
    if (unset.length === 0) return term;
    const rows = dividedByWidths(term, { ...training.inputs[term.input], count: training.rows });
    const spread = { width: rows.width, variance: 'values' in rows ? variance(rows.values) : 1, rows };
    const defaults = Object.fromEntries(
      unset.map((parameter) => [parameter.name, parameter.default(spread)]),
    );
    return { ...term, parameters: { ...defaults, ...term.parameters } };
  });
}

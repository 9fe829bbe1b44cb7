/** Which columns a kernel's terms should read, and the features that this calls for. */
import { familyOf } from '@core/kernels/catalog';
import type { KernelTerm } from '@core/kernels/expression';
import type { KernelFamily, KernelGroup } from '@core/kernels/family';
import { namedColumns } from '@core/kernels/objects/aim';
import { parseKernel } from '@core/kernels/parse';
import { hasTarget, splitColumns, type Problem } from '@core/learners/problem';
import type { ColumnSummary, TableSummary } from '@core/table/summary';

export interface Columns {
  /** All that a term may name, whether or not they are features yet. */
  offered: ColumnSummary[];
  features: string[];
}

export function columnsOf({ columns }: TableSummary, problem: Problem): Columns {
  const taken = [...(hasTarget(problem) ? [problem.target] : []), ...splitColumns(problem)];
  return { offered: columns.filter(({ name }) => !taken.includes(name)), features: problem.features };
}

const isWritten = ({ type }: ColumnSummary) => type === 'text' || type === 'category';

/** The columns of a type that the family can read. */
export const readableBy = ({ input }: KernelFamily, { offered }: Columns): ColumnSummary[] =>
  offered.filter((column) => {
    if (input === 'scaled') return column.type !== 'text';
    return input === 'list' || isWritten(column) === (input === 'text');
  });

/** What the cells hold that each group reads. The others read any text. */
const CONTENTS: Partial<Record<KernelGroup, ColumnSummary['holds']>> = {
  distributions: 'numbers',
  functions: 'numbers',
  groups: 'rankings',
  graphs: 'edges',
};
const LABEL_NAMES = /label|atom/i;

/** Fitting contents count most, then not being an identifier, then variety. */
function likeliest(columns: ColumnSummary[], contents: ColumnSummary['holds']): ColumnSummary | undefined {
  const rank = ({ holds, leftOut }: ColumnSummary) =>
    2 * Number(holds === contents) + Number(leftOut !== 'identifier');
  return [...columns].sort((a, b) => rank(b) - rank(a) || b.distinct - a.distinct)[0];
}

/** One column of text, or those features that the family can read; undefined for all the features. */
function suitableColumns({ input, group }: KernelFamily, readable: ColumnSummary[], features: string[]) {
  const usable = readable.filter(
    (column) => features.includes(column.name) && (input === 'scaled' || !isWritten(column)),
  );
  const written = likeliest(readable.filter(isWritten), CONTENTS[group]);
  const readsCells = input === 'list' && (usable.length < 2 || written?.holds === CONTENTS[group]);
  if (written && (input === 'text' || readsCells)) return [written.name];
  return usable.length > 0 && usable.length < features.length ? usable.map(({ name }) => name) : undefined;
}

/** A term of this family on columns that suit it: those of the term that it replaces, if they do. */
export function newTerm(family: KernelFamily, columns: Columns, replaced?: KernelTerm): KernelTerm {
  const term: KernelTerm = { kind: 'term', family: family.name, parameters: {} };
  const readable = readableBy(family, columns);
  const names = readable.map(({ name }) => name);
  const isKept =
    replaced &&
    familyOf(replaced).input === family.input &&
    replaced.on?.every((name) => names.includes(name));
  const on = isKept ? replaced.on : suitableColumns(family, readable, columns.features);
  if (on) term.on = on;
  const labels = replaced?.labels ?? names.find((name) => LABEL_NAMES.test(name) && !term.on?.includes(name));
  if (family.takesLabels && labels !== undefined) term.labels = labels;
  return term;
}

/**
 * The problem with every column that the kernel names among its features; the same object if nothing changes.
 * A left-out column that only the `replaced` kernel named goes out again, unless no feature would remain.
 */
export function withKernelColumns(
  problem: Problem,
  summary: TableSummary,
  kernel: string,
  replaced = kernel,
): Problem {
  const [named, before] = [kernel, replaced].map((text) => new Set(namedColumns(parseKernel(text))));
  if (named.size + before.size === 0) return problem;
  const features = new Set(problem.features);
  const wanted = columnsOf(summary, problem)
    .offered.filter(
      ({ name, leftOut }) => named.has(name) || (features.has(name) && !(leftOut && before.has(name))),
    )
    .map(({ name }) => name);
  const isSame = wanted.length === features.size && wanted.every((name) => features.has(name));
  return isSame || wanted.length === 0 ? problem : { ...problem, features: wanted };
}

/** Each column that stays keeps its width. */
export function withColumns(term: KernelTerm, on: string[] | undefined, { features }: Columns): KernelTerm {
  const before = term.on ?? features;
  const widths = term.widths && (on ?? features).map((name) => term.widths?.[before.indexOf(name)] ?? 1);
  return { ...term, on, widths };
}

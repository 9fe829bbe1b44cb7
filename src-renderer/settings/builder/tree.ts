/** A kernel as the builder shows it: cards, each a term, sum or product inside some wrappers. */
import { kernelTerms, type KernelNode, type KernelTerm } from '@core/kernels/expression';

export type Wrapper = Extract<KernelNode, { of: unknown }>;
export type Group = Extract<KernelNode, { parts: unknown }>;

export interface Card {
  core: KernelTerm | Group;
  /** Innermost first, which is the order in which they apply. */
  wrappers: Wrapper[];
}

export function toCard(node: KernelNode): Card {
  if (!('of' in node)) return { core: node, wrappers: [] };
  const { core, wrappers } = toCard(node.of);
  return { core, wrappers: [...wrappers, node] };
}

export const wrap = (core: KernelNode, wrappers: Wrapper[]): KernelNode =>
  wrappers.reduce<KernelNode>((of, wrapper) => ({ ...wrapper, of }), core);

/** A sum takes another summand, and a product another factor, without more brackets. */
export const joined = (kind: Group['kind'], node: KernelNode, added: KernelNode): Group => ({
  kind,
  parts: [...('parts' in node && node.kind === kind ? node.parts : [node]), added],
});

/** Null removes the part, and a group that is left with one part becomes that part. */
export function withPart(group: Group, place: number, part: KernelNode | null): KernelNode {
  const old = group.parts[place];
  const merges = part && 'parts' in part && part.kind === group.kind && old.kind !== group.kind;
  const put = merges ? part.parts : part ? [part] : [];
  const parts = group.parts.flatMap((other, index) => (index === place ? put : [other]));
  return parts.length === 1 ? parts[0] : { ...group, parts };
}

export const countTerms = (nodes: KernelNode[]): number => nodes.flatMap((node) => kernelTerms(node)).length;

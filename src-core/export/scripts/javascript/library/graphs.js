import { counted, quote } from '../cells.js';
import { Fault } from '../machine.js';
import { itemsOf } from './distributions.js';
import { countParts, countProducts } from './strings.js';

// ---- Kernels on graphs ----

/** Nodes with their labels and neighbours, from edges such as 0-1 1-2 and perhaps a cell of labels. */
function graphIn([edges, labels], mostNodes) {
  const createNode = (label) => ({ label, neighbours: new Set() });
  const nodes = new Map(
    itemsOf(labels?.normalize() ?? '')
      .map(createNode)
      .entries(),
  );
  function nodeOf(digits) {
    const number = Number(digits);
    if (nodes.has(number)) return nodes.get(number);
    if (labels === undefined) return nodes.set(number, createNode('')).get(number);
    const cause = `the row has ${counted(nodes.size, 'label')}, and nodes count from 0.`;
    throw new Fault(`node ${number} has no label: ${cause}`, 1);
  }
  for (const item of itemsOf(edges)) {
    if (!/^\d{1,15}(-\d{1,15})?$/.test(item))
      throw new Fault(`${quote(item)} is not an edge. Write edges as in 0-1 1-2.`, 0);
    const [from, to] = item.split('-').map(nodeOf);
    if (!to) continue;
    from.neighbours.add(to);
    to.neighbours.add(from);
  }
  if (nodes.size <= mostNodes) return [...nodes.values()];
  throw new Fault(
    `the graph has ${counted(nodes.size, 'node')}, and this kernel takes at most ${counted(mostNodes, 'node')}.`,
    0,
  );
}

const SUBTREE_NUMBERS = new Map();

function subtreeNumber(subtree) {
  if (!SUBTREE_NUMBERS.has(subtree)) SUBTREE_NUMBERS.set(subtree, SUBTREE_NUMBERS.size);
  return SUBTREE_NUMBERS.get(subtree);
}

/** Each round labels a node by its label together with its neighbours' labels. */
export function wlEmbed(cells, { depth, normalize }) {
  const nodes = graphIn(cells, 100_000);
  const rounds = [nodes.map(({ label }) => label)];
  for (let round = 0; round < depth; round++) {
    const next = nodes.map(({ label, neighbours }) =>
      subtreeNumber([round, label, ...Array.from(neighbours, (other) => other.label).sort()].join()),
    );
    nodes.forEach((node, at) => (node.label = next[at]));
    rounds.push(next);
  }
  return countParts(rounds.flat(), normalize);
}

export const wlKernel = countProducts;

/** Each connected pair of nodes counts for its two labels and its distance. */
export function shortestPathEmbed(cells, { normalize }) {
  const [parts, done] = [[], new Set()];
  for (const start of graphIn(cells, 500)) {
    done.add(start);
    const distances = new Map([[start, 0]]);
    for (const [node, distance] of distances) {
      if (!done.has(node)) parts.push([...[start.label, node.label].sort(), distance].join());
      for (const other of node.neighbours) if (!distances.has(other)) distances.set(other, distance + 1);
    }
  }
  return countParts(parts, normalize);
}

export const shortestPathKernel = countProducts;

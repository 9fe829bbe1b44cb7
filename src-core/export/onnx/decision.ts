/** From scores to the graph's outputs. */
import { classPairs, hasProbabilities, scoreThreshold } from '../../learners/decide';
import type { Model } from '../../learners/model';
import { hasTarget, isTargetLogged } from '../../learners/problem';
import type { Graph } from './graph';
import { probabilitiesOf } from './probabilities';

const isAbove = (graph: Graph, values: string, cut: number) =>
  graph.apply('Greater', [values, graph.scalar(cut)]);

/** ArgMax takes the first of equals, so a tie goes to the earlier class. */
const largest = (graph: Graph, values: string) => graph.apply('ArgMax', [values], { axis: 1, keepdims: 0 });

const column = (graph: Graph, values: string, index: number) => graph.pick(values, 1, [index], []);

/** Every pair starts as a vote for its first class, and a positive score moves that vote to the second. */
function votes(graph: Graph, scores: string, count: number): string {
  const pairs = classPairs(count);
  const start = new Float64Array(count);
  const moves = new Float64Array(count * pairs.length);
  pairs.forEach(([first, second], pair) => {
    start[first]++;
    moves[first * pairs.length + pair] = -1;
    moves[second * pairs.length + pair] = 1;
  });
  const positive = graph.cast(isAbove(graph, scores, 0), 'double');
  return graph.dots(positive, graph.doubles(moves, [count, pairs.length]), graph.doubles(start));
}

function classIndex(graph: Graph, model: Model, scores: string, probabilities: string | null): string {
  const { classes, machine, settings } = model;
  if (classes.length === 2) {
    const isSecond = probabilities
      ? isAbove(graph, column(graph, probabilities, 1), settings.threshold ?? 0.5)
      : isAbove(graph, column(graph, scores, 0), scoreThreshold(model));
    return graph.cast(isSecond, 'int64');
  }
  if (probabilities) return largest(graph, probabilities);
  return largest(graph, machine.decision === 'one-vs-one' ? votes(graph, scores, classes.length) : scores);
}

const predictionPort = ({ problem }: Model) => ({
  name: 'prediction',
  shape: ['N'],
  description: hasTarget(problem)
    ? `The predicted ${problem.target}.`
    : 'Whether the row is an inlier or an outlier.',
});

/** Returns the predictions, as [N]. */
export function addValueOutput(graph: Graph, model: Model, scores: string): string {
  const output = column(graph, scores, 0);
  const linked = model.machine.link === 'exp' ? graph.exp(output) : output;
  const value = isTargetLogged(model.problem) ? graph.exp(linked) : linked;
  graph.output(value, { ...predictionPort(model), type: 'double' });
  return value;
}

export function addClassOutputs(graph: Graph, model: Model, scores: string): void {
  const { classes, machine } = model;
  const probabilities = hasProbabilities(model) ? probabilitiesOf(graph, model, scores) : null;
  const index = classIndex(graph, model, scores, probabilities);
  graph.output(graph.apply('Gather', [graph.strings(classes), index]), {
    ...predictionPort(model),
    type: 'string',
  });
  graph.output(scores, {
    name: 'scores',
    type: 'double',
    shape: ['N', machine.outputs.length],
    description:
      machine.decision === 'one-vs-one'
        ? 'One for each pair of classes (0,1), (0,2), …, (1,2), …; positive for the second.'
        : 'One for each class.',
  });
  if (!probabilities) return;
  graph.output(probabilities, {
    name: 'probabilities',
    type: 'double',
    shape: ['N', classes.length],
    description: 'One for each class.',
  });
}

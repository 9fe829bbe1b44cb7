/** From raw columns to the features that each kernel term reads. */
import type { Model } from '../../learners/model';
import { inputColumns } from '../../preprocess/encode';
import { isLogged, type CategoryEncoding, type NumberEncoding } from '../../preprocess/encoder';
import { MISSING_WORDS } from '../../table/values/missing';
import { missingCodes } from '../missing-codes';
import type { Graph } from './graph';
import { ML_DOMAIN, type Port } from './protobuf';

const DESCRIPTIONS = {
  number: 'A number; NaN is missing.',
  logged: 'A number in its own units; NaN, 0 or less is missing.',
  date: 'Days since 1970-01-01 UTC; NaN is missing.',
  category: 'A level; the empty string is missing.',
  text: 'Text.',
};

/** In the order of the training file. */
export function columnPorts({ problem, encoder }: Model): Port[] {
  const columns = new Map(encoder.columns.map((column) => [column.name, column]));
  return problem.features.flatMap((name): Port[] => {
    const column = columns.get(name);
    if (!column) return [];
    const { type } = column;
    const element = type === 'number' || type === 'date' ? 'double' : 'string';
    return [
      { name, type: element, shape: ['N', 1], description: DESCRIPTIONS[isLogged(column) ? 'logged' : type] },
    ];
  });
}

function scaledNumber(
  graph: Graph,
  { name, log, median, centre, factor }: NumberEncoding,
  codes: number[],
): string {
  // Only NaN differs from itself; older runtimes have no IsNaN for doubles.
  const isPresent = log
    ? graph.apply('Greater', [name, graph.scalar(0)])
    : graph.apply('Equal', [name, name]);
  const fallback = graph.scalar(median);
  const filled = codes.reduce(
    (value, code) =>
      graph.apply('Where', [graph.apply('Equal', [name, graph.scalar(code)]), fallback, value]),
    graph.apply('Where', [isPresent, name, fallback]),
  );
  return graph.times(graph.plus(log ? graph.apply('Log', [filled]) : filled, -centre), factor);
}

/** A graph cannot normalise text, so it lists the spellings that the table reader takes for one level. */
function spellings(level: string | null, areBooleans: boolean, missing: string[]): string[] {
  if (level === null) return ['', ...MISSING_WORDS, ...missing];
  if (!areBooleans) return [level.normalize('NFC'), level.normalize('NFD')];
  const [lower, upper] = [level.toLowerCase(), level.toUpperCase()];
  return [lower, upper, upper[0] + lower.slice(1)];
}

function oneHot(graph: Graph, { name, levels }: CategoryEncoding, missing: string[]): string {
  const areBooleans = levels.every((level) => level === null || /^(?:true|false|yes|no)$/i.test(level));
  const places = new Map<string, number>();
  levels.forEach((level, place) =>
    spellings(level, areBooleans, missing).forEach((text) => places.set(text, place)),
  );
  levels.forEach((level, place) => level !== null && places.set(level, place));
  const lookup = {
    keys_strings: { strings: [...places.keys()] },
    values_int64s: { ints: [...places.values()] },
    default_int64: levels.length,
  };
  const place = graph.apply('LabelEncoder', [name], lookup, ML_DOMAIN);
  return graph.cast(graph.apply('Equal', [place, graph.integers([...levels.keys()])]), 'double');
}

/** [N, width] for one of the encoder's inputs. */
export function encodeInput(graph: Graph, model: Model, index: number): string {
  const { encoder } = model;
  const { words, numbers } = missingCodes(model);
  const isRaw = encoder.inputs[index].form === 'raw';
  return graph.sideBySide(
    inputColumns(encoder, index).map((column) => {
      if (column.type === 'text') throw new Error('A text column was read as numbers');
      if (column.type === 'category') return oneHot(graph, column, words);
      return scaledNumber(graph, isRaw ? { ...column, centre: 0, factor: 1 } : column, numbers);
    }),
  );
}

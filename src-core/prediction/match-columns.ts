/** Finds a model's columns in a new file. */
import { hasTarget } from '../learners/problem';
import type { Model } from '../learners/model';
import { dataError } from '../runtime/errors';
import { counted, quote, quoteList } from '../runtime/wording';
import type { ReadChoices } from '../table/choices';
import type { Grid } from '../table/formats/grid';
import { openGrid } from '../table/formats/open';
import { defaultName, isDefaultName, uniqueNames } from '../table/names';
import type { Progress, TableSource } from '../table/source';
import { isMissingEverywhere } from '../table/values/missing';
import { isWord } from '../table/values/notations';

const MOST_LISTED = 200;
const MOST_HINTS = 10;

export interface Match {
  grid: Grid;
  /** The user's, and that the first row is data if only the model could tell. */
  choices: ReadChoices;
  /** The file's columns, each with a name of its own. */
  names: string[];
  /** Where each of the encoder's columns is; −1 for one that the format implies is all zeros. */
  places: number[];
  /** Where the target is, or −1. */
  target: number;
  warnings: string[];
}

const wasHeaderless = ({ encoder, problem }: Model): boolean =>
  (!hasTarget(problem) || isDefaultName(problem.target)) &&
  encoder.columns.every(({ name }) => isDefaultName(name));

function placeByName({ encoder, problem }: Model, names: string[]): Pick<Match, 'places' | 'target'> {
  const byName = new Map(names.map((name, place) => [name.normalize(), place]));
  const find = (name: string) => byName.get(name.normalize()) ?? -1;
  return { places: encoder.columns.map(({ name }) => find(name)), target: find(problem.target) };
}

/** For a file without names: as in training, or else without the target, or else with only the features. */
function placeByPosition(model: Model, width: number): Pick<Match, 'places' | 'target' | 'warnings'> {
  const names = Array.from({ length: width + 1 }, (_, place) => defaultName(place));
  const same = placeByName(model, names.slice(0, width));
  const { problem, encoder } = model;
  const shorter = [
    { names: names.filter((name) => name !== problem.target).slice(0, width), as: 'without its target' },
    { names: encoder.columns.length === width ? problem.features : [], as: 'with only its features' },
  ].find((guess) => !placeByName(model, guess.names).places.includes(-1));
  if (!same.places.includes(-1) || !shorter) return { ...same, warnings: [] };
  const warning = `The file has no names and fewer columns than the training file, so it was read as that file ${shorter.as}.`;
  return { ...placeByName(model, shorter.names), warnings: [warning] };
}

/** A row of levels looks like names to the reader, but the model knows them. */
function startsWithData(model: Model, { header }: Grid): boolean {
  const { places } = placeByPosition(model, header.length);
  return model.encoder.columns.every((column, at) => {
    const cell = header[places[at]];
    if (cell === undefined || isDefaultName(cell)) return false;
    if (column.type === 'category') return column.levels.includes(cell) || isMissingEverywhere(cell);
    return column.type === 'text' || !isWord(cell);
  });
}

const plain = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether two names agree but for a slip of up to two letters in one place, or a suffix such as a unit. */
function isNear(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  let [head, tail] = [0, 0];
  while (head < short.length && short[head] === long[head]) head++;
  while (head + tail < short.length && short.at(-1 - tail) === long.at(-1 - tail)) tail++;
  return head + tail >= 3 && (head === short.length || long.length - head - tail <= 2);
}

function nearMiss(name: string, spare: string[]): string | undefined {
  const wanted = plain(name);
  return (
    spare.find((other) => plain(other) === wanted) ?? spare.find((other) => isNear(plain(other), wanted))
  );
}

function lackError(fileName: string, absent: string[], spare: string[], hasNames: boolean): Error {
  const hints = absent.slice(0, MOST_HINTS).flatMap((name) => {
    const near = hasNames ? nearMiss(name, spare) : undefined;
    return near === undefined ? [] : `Is ${quote(near)} meant to be ${quote(name)}?`;
  });
  if (!hasNames && !absent.every(isDefaultName)) hints.push('The file seems to have no row of names.');
  const lack = `${fileName} lacks ${counted(absent.length, 'column')} that the model needs: ${quoteList(absent, MOST_LISTED)}.`;
  return dataError([lack, ...hints].join(' '));
}

export function matchColumns(
  model: Model,
  source: TableSource,
  given: ReadChoices,
  onProgress?: Progress,
): Match {
  const guessed = openGrid(source, given, onProgress);
  const headerless = given.header === undefined && wasHeaderless(model) && startsWithData(model, guessed);
  const choices = headerless ? { ...given, header: false } : given;
  const grid = headerless ? openGrid(source, choices, onProgress) : guessed;
  const { names, warnings } = uniqueNames(grid.header);
  const hasNames = names.some((name, place) => name !== defaultName(place));
  const found =
    wasHeaderless(model) && !hasNames
      ? placeByPosition(model, names.length)
      : { ...placeByName(model, names), warnings: [] };

  const absent = model.encoder.columns
    .filter(({ name }, at) => found.places[at] < 0 && !grid.impliesZeros?.(name))
    .map(({ name }) => name);
  if (absent.length > 0) {
    const used = new Set([...found.places, found.target]);
    const spare = names.filter((_, place) => !used.has(place));
    throw lackError(source.name, absent, spare, hasNames);
  }
  return { grid, choices, names, ...found, warnings: [...warnings, ...found.warnings] };
}

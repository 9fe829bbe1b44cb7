/* global console */
import { counted, quote, tidy } from './cells.js';
import { createReader } from './columns.js';
import { BOUNDS, CHECKS, COLUMNS, LINK, LOG_TARGET, OUTPUTS, PROBABILITIES, SIGMOIDS } from './data.js';
import { basisOf, evaluate, pointOf } from './machine.js';

// ---- Predicting ----

/** Each row's class or number. `rows` is an array of objects; null, undefined or NaN is missing. */
export function predict(rows, options) {
  return Array.from(results(rows, options), (result) => result.prediction);
}

/** For each row, a score for each of the OUTPUTS. With two classes there is one, positive for the second. */
export function scores(rows, options) {
  return Array.from(results(rows, options), (result) => result.scores);
}

/** For each row, a probability for each of the CLASSES. */
export function probabilities(rows, options) {
  if (!PROBABILITIES) throw new Error('This model was fitted without probabilities.');
  return Array.from(results(rows, options), (result) => result.probabilities);
}

/** For each row, its lower and upper bound. */
export function intervals(rows, options) {
  if (!BOUNDS) throw new Error('This model was fitted without intervals.');
  return Array.from(results(rows, options), (result) => result.bounds);
}

function boundsAgree(pairs, slack) {
  const [found, expected] = pairs.map((pair) => (LOG_TARGET ? pair.map(Math.log) : pair));
  const leeway = slack * (LINK === 'exp' ? found[1] : 1) + 1e-4 * (expected[1] - expected[0]);
  return expected.every((bound, at) => Math.abs(bound - found[at]) <= leeway + 1e-9 * Math.abs(bound));
}

/** Throws unless the CHECKS get Mercer's predictions. Returns how many there are. */
export function check() {
  const readers = COLUMNS.map(createReader);
  CHECKS.forEach((expected, index) => {
    const place = `Check row ${index + 1}`;
    const found = evaluate(readers, expected.cells, place);
    const basis = basisOf(pointOf(readers, expected.cells, place));
    // Rounding grows with the terms of a sum, however small its result.
    const slack = OUTPUTS.map(({ bias, indices, weights }, at) => {
      const terms = weights.reduce(
        (sum, weight, t) => sum + Math.abs(weight * basis[indices[t]]),
        Math.abs(bias),
      );
      return 1e-9 * Math.abs(expected.scores[at]) + 1e-13 * terms;
    });
    const leeway = slack.reduce((sum, own, at) => sum + own * (SIGMOIDS?.[at].slope ?? 1), 1e-9);
    const agrees =
      expected.scores.every((score, at) => Math.abs(score - found.scores[at]) <= slack[at]) &&
      (expected.probabilities ?? []).every((p, at) => Math.abs(p - found.probabilities[at]) <= leeway) &&
      (!BOUNDS || boundsAgree([found.bounds, expected.bounds], slack[0])) &&
      (expected.label === null || expected.label === found.prediction);
    if (!agrees) throw new Error(`${place} does not get Mercer's prediction. Export the model again.`);
  });
  return CHECKS.length;
}

function* results(rows, { warn = console.warn } = {}) {
  const table = cellsOf(rows);
  const readers = COLUMNS.map(createReader);
  table.forEach((cells, row) => readers.forEach((reader, at) => reader.survey(cells[at], `Row ${row + 1}`)));
  for (const reader of readers) reader.settle().forEach((message) => warn(message));
  for (const [row, cells] of table.entries()) yield evaluate(readers, cells, `Row ${row + 1}`);
}

/** Each row's cells, in the order of COLUMNS. A key that only some rows lack is a missing cell. */
function cellsOf(given) {
  const rows = given?.[Symbol.iterator] ? [...given] : [given];
  const seen = new Set();
  for (const row of rows) {
    if (typeof row !== 'object' || row === null || Array.isArray(row)) {
      throw new Error('The rows must be objects from column names to values.');
    }
    for (const name of Object.keys(row)) seen.add(name);
  }
  const names = [...seen];
  const keys = rows.length > 0 ? findColumns(names, 'The data').map((place) => names[place]) : [];
  return rows.map((row) => keys.map((key) => (Object.hasOwn(row, key) ? plain(row[key]) : null)));
}

/** Null, a boolean, a number or text. */
function plain(value) {
  if (value instanceof Date) return value.toJSON();
  if (value === undefined || value === null || Number.isNaN(value)) return null;
  return typeof value === 'number' || typeof value === 'boolean' ? value : String(value);
}

/** Where each of the COLUMNS is among the names. */
export function findColumns(names, source) {
  const exact = new Map(names.map((name, place) => [name, place]));
  const tidied = new Map(names.map((name, place) => [tidy(name), place]));
  const places = COLUMNS.map(({ name }) => exact.get(name) ?? tidied.get(tidy(name)));
  const absent = COLUMNS.filter((_, at) => places[at] === undefined).map(({ name }) => quote(name));
  if (absent.length === 0) return places;
  const listed =
    absent.slice(0, 12).join(', ') + (absent.length > 12 ? ` and ${absent.length - 12} more` : '');
  throw new Error(`${source} lacks ${counted(absent.length, 'column')} that the model needs: ${listed}.`);
}

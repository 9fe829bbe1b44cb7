/* global console */
import { quote } from './cells.js';
import { createReader } from './columns.js';
import { csvCell, openCsv, uniqueNames } from './csv-file.js';
import { BOUNDS, CLASSES, COLUMNS, EMBEDDINGS, KERNEL, PROBABILITIES } from './data.js';
import { evaluate, pointOf, seenBy } from './machine.js';
import { check, findColumns } from './predict.js';

// ---- The command line ----

const CHUNK_SIZE = 2 ** 16;

/** Named at run time, so that bundlers for the browser leave it alone. */
const nodeModule = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`);

/** A function that gives the file's bytes from the start. A pipe can be read only once, so it is held in memory. */
function chunksOf(fs, path) {
  if (!fs.existsSync(path)) throw new Error(`Cannot read ${quote(path)}: no such file or directory.`);
  if (fs.statSync(path).isDirectory()) throw new Error(`Cannot read ${quote(path)}: is a directory.`);
  const file = fs.openSync(path);
  if (!fs.fstatSync(file).isFile()) {
    const bytes = fs.readFileSync(file);
    return () => [bytes];
  }
  return function* () {
    const buffer = new Uint8Array(CHUNK_SIZE);
    for (let at = 0, size; (size = fs.readSync(file, buffer, 0, CHUNK_SIZE, at)) > 0; at += size) {
      yield buffer.subarray(0, size);
    }
  };
}

/** On a clash the file's column gives way, so that "prediction" is always this model's. */
function outputHeader(own, warn) {
  const chances = PROBABILITIES ? CLASSES.map((label) => `p_${label}`) : [];
  const added = [
    'prediction',
    ...(CLASSES.length === 2 ? ['score'] : []),
    ...chances,
    ...(BOUNDS ? ['lower', 'upper'] : []),
  ];
  const taken = new Set([...own, ...added]);
  const names = own.map((name) => {
    if (!added.includes(name)) return name;
    let renamed = name;
    while (taken.has(renamed)) renamed = `input_${renamed}`;
    taken.add(renamed);
    warn(`The file's own column ${quote(name)} is written as ${quote(renamed)}.`);
    return renamed;
  });
  return [...names, ...added];
}

const termsOf = (node) => (node.kind === 'term' ? [node] : (node.parts ?? [node.of]).flatMap(termsOf));

/** The output, in pieces. */
function* predictFile(name, chunks, raw) {
  const warn = (message) => console.error(`Warning: ${message}`);
  const line = (cells) => `${cells.map((cell) => csvCell(cell, raw)).join(',')}\n`;
  const file = openCsv(name, chunks, warn);
  const places = findColumns(uniqueNames(file.header), name);
  const readers = COLUMNS.map(createReader);
  // A first pass finds any unreadable cell before a line is printed.
  for (const [place, cells] of file.rows(warn)) {
    readers.forEach((reader, at) => reader.survey(cells[places[at]], place));
  }
  for (const reader of readers) reader.settle(file.decimalMark, file.delimiter === ';').forEach(warn);
  const needed = (cells) => places.map((at) => cells[at]);
  // Another finds any that a kernel cannot read.
  for (const [place, cells] of Object.keys(EMBEDDINGS).length > 0 ? file.rows() : []) {
    const point = pointOf(readers, needed(cells), place);
    for (const term of termsOf(KERNEL)) seenBy(term, point);
  }

  let text = line(outputHeader(file.header, warn));
  for (const [place, cells] of file.rows()) {
    const result = evaluate(readers, needed(cells), place);
    const score = CLASSES.length === 2 ? result.scores : [];
    text += line([...cells, result.prediction, ...score, ...(result.probabilities ?? result.bounds ?? [])]);
    if (text.length < CHUNK_SIZE) continue;
    yield text;
    text = '';
  }
  yield text;
}

/** Does nothing when this module is imported, in Node or in a browser. */
export async function runIfMain() {
  const { process } = globalThis;
  if (!process?.versions?.node || !process.argv?.[1] || !import.meta.url?.startsWith('file:')) return;
  const [fs, path, url, streams] = await Promise.all(
    ['fs', 'path', 'url', 'stream/promises'].map(nodeModule),
  );
  const [, script, ...given] = process.argv;
  const own = url.fileURLToPath(import.meta.url);
  if (!fs.existsSync(script) || fs.realpathSync(script) !== fs.realpathSync(own)) return;

  const usage = `Usage: node ${path.basename(script)} DATA.csv [--raw] | --check`;
  const [first, ...others] = given.filter((argument) => argument !== '--raw');
  try {
    if (first === '--check' && others.length === 0) {
      console.log(`All ${check()} check rows get Mercer's predictions.`);
    } else if (first === '--help' || first === '-h') console.log(usage);
    else if (first === undefined || first.startsWith('-') || others.length > 0) {
      console.error(usage);
      process.exitCode = 2;
    } else {
      const pieces = predictFile(path.basename(first), chunksOf(fs, first), given.includes('--raw'));
      await streams.pipeline(pieces, process.stdout, { end: false });
    }
  } catch (error) {
    // A reader that has had enough, such as head, is not an error.
    if (error.code === 'EPIPE') return;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/* global TextDecoder */
import { counted, MISSING, readNumber, tidy } from './cells.js';
import { COLUMNS } from './data.js';

// ---- Reading and writing CSV ----

const DELIMITERS = ['\t', ';', '|', ',', ' '];
const SAMPLE_LINES = 200;
const QUOTED = / *"([^"]*(?:""[^"]*)*)("?)/y;

/** `chunks()` gives the file's bytes from the start. */
function findEncoding(chunks, warn) {
  const [head = []] = chunks();
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for (const chunk of chunks()) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return 'utf-8';
  } catch {
    warn('The file is not UTF-8, so it was read as Windows-1252. Check any accented letters.');
    return 'windows-1252';
  }
}

/** Each line with its number, from line `first` on. */
function* linesOf(chunks, encoding, first = 1, last = Infinity) {
  const decoder = new TextDecoder(encoding);
  let [rest, number] = ['', 0];
  for (const chunk of chunks()) {
    // A CR at the very end may be half of a CRLF.
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop();
    for (const line of lines) {
      if (++number > last) return;
      if (number >= first) yield [number, line];
    }
  }
  yield [number + 1, (rest + decoder.decode()).replace(/\r$/, '')];
}

/** How many cells there are, up to the last that holds something. */
const filled = (cells) => cells.findLastIndex((cell) => cell.trim() !== '') + 1;

/** The cells of a line that has quotes. A cell may run on into the next `lines`. Null if one is never closed. */
function splitQuoted(start, lines, delimiter) {
  const cells = [];
  let line = start;
  const quotedAt = (at) => ((QUOTED.lastIndex = at), QUOTED.exec(line));
  for (let at = 0; at <= line.length;) {
    let quoted = quotedAt(at);
    while (quoted && !quoted[2]) {
      const following = lines.next().value?.[1];
      if (following === undefined) return null;
      line += `\n${following}`;
      if (following.includes('"')) quoted = quotedAt(at);
    }
    const after = at + (quoted?.[0].length ?? 0);
    const end = line.includes(delimiter, after) ? line.indexOf(delimiter, after) : line.length;
    if (quoted && line.slice(after, end).trim()) return null;
    if (quoted) cells.push(quoted[1].replaceAll('""', '"'));
    else if (end > at || delimiter !== ' ') cells.push(line.slice(at, end));
    at = end + 1;
  }
  return cells;
}

/** The number of the line that each record starts on, and its cells. Blank records are left out. */
function* records(lines, delimiter, onBadQuote) {
  for (const [number, line] of lines) {
    const split = () => (delimiter === ' ' ? line.trim().split(/\s+/) : line.split(delimiter));
    const cells = line.includes('"') ? splitQuoted(line, lines, delimiter) : split();
    if (!cells) onBadQuote?.(number);
    else if (filled(cells) > 0) yield [number, cells];
  }
}

/** A blank name becomes column_N, and a repeated one name_2, name_3 and so on. */
export function uniqueNames(header) {
  const typed = header.map(tidy);
  const [taken, seen] = [new Set(typed), new Set([''])];
  return typed.map((name, place) => {
    const base = name || `column_${place + 1}`;
    let unique = base;
    for (let suffix = 2; seen.has(name) && taken.has(unique); suffix++) unique = `${base}_${suffix}`;
    seen.add(name);
    taken.add(unique);
    return unique;
  });
}

/** The delimiter and the header: whichever show the most of the model's columns. */
function findHeader(sample, name) {
  const needed = new Set(COLUMNS.map((column) => tidy(column.name)));
  const samples = DELIMITERS.map((delimiter) => [delimiter, [...records(sample.values(), delimiter)]]);
  let best = { found: 0 };
  for (const [delimiter, rows] of samples) {
    for (const [line, cells] of rows) {
      // NumPy writes its header as a comment.
      for (const names of [cells, [cells[0].replace(/^#\s+/, ''), ...cells.slice(1)]]) {
        const found = new Set(names.map(tidy).filter((each) => needed.has(each))).size;
        if (found <= best.found) continue;
        best = { found, delimiter, line, header: names.slice(0, filled(names)).map((cell) => cell.trim()) };
      }
    }
  }
  if (best.found > 0) return best;
  if (samples.every(([, rows]) => rows.length === 0)) throw new Error(`${name} has no table in it.`);
  // Without a header, Mercer calls the columns column_1, column_2 and so on.
  const [delimiter, [first]] = samples.find(([, rows]) => rows[0]?.[1].length > 1) ?? samples[0];
  return { delimiter, line: 0, header: (first?.[1] ?? ['']).map((_, place) => `column_${place + 1}`) };
}

const reads = (cell, mark) => readNumber(cell.trim(), mark) !== null;
const isNumber = (cell) => reads(cell, '.') || reads(cell, ',');

/** The decimal mark, if some cells can be read only with it and none only with the other. */
function provenMark(cells) {
  const point = cells.some((cell) => reads(cell, '.') && !reads(cell, ','));
  const comma = cells.some((cell) => reads(cell, ',') && !reads(cell, '.') && cell.includes(','));
  return point === comma ? null : point ? '.' : ',';
}

function isNote(cells, header) {
  const [first] = cells;
  if (first.startsWith('#') && first !== '#N/A' && cells.length !== header.length) return true;
  if (header.length === 1) return false;
  if (cells.length === 1) return !isNumber(first) && !MISSING.has(first.trim());
  return header.every((name, at) => cells[at]?.trim() === name);
}

export function openCsv(name, chunks, warnOfEncoding) {
  const encoding = findEncoding(chunks, warnOfEncoding);
  const sample = [...linesOf(chunks, encoding, 1, SAMPLE_LINES)];
  const { delimiter, line: headerLine, header } = findHeader(sample, name);
  const body = [...records(sample.values(), delimiter)]
    .filter(([line]) => line > headerLine)
    .map(([, cells]) => cells);
  // R writes no name over its row numbers.
  const isNumbered = body.every((cells, at) => cells.length > header.length && cells[0] === String(at + 1));
  if (isNumbered && body.filter((cells) => filled(cells) > header.length).length > 1) header.unshift('');

  function failOnQuote(line) {
    throw new Error(`${name}, line ${line}: a cell opens with a quote that is not closed at its end.`);
  }

  /** Each row's place, for a message, and its cells, as many as the header's. */
  function* rows(warn) {
    let [notes, short] = [0, 0];
    for (const [line, cells] of records(linesOf(chunks, encoding, headerLine), delimiter, failOnQuote)) {
      const place = `${name}, line ${line}`;
      if (line === headerLine) continue;
      if (isNote(cells, header)) notes++;
      else if (filled(cells) > header.length) {
        throw new Error(
          `${place}: there are ${filled(cells)} fields, but ${counted(header.length, 'column')}.`,
        );
      } else {
        if (cells.length < header.length) short++;
        yield [place, header.map((_, at) => cells[at] ?? '')];
      }
    }
    if (notes > 0) warn?.(`Skipped ${counted(notes, 'line')} of comments, notes or repeated names.`);
    if (short > 0) warn?.(`The last cells are absent from ${counted(short, 'row')} and count as missing.`);
  }
  return { header, delimiter, decimalMark: provenMark(body.flat()), rows };
}

export function csvCell(cell, raw) {
  if (typeof cell !== 'string') return String(cell);
  // A spreadsheet would run such text as a formula.
  const isFormula = /^\s*[-+=@]/.test(cell) && !/^\s*[-+]\s*$/.test(cell) && !isNumber(cell);
  const text = isFormula && !raw ? `'${cell}` : cell;
  return /[",;\t\r\n\ufeff]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

import { counted, MISSING, MISSING_AMONG_NUMBERS, quote, readDate, readNumber } from './cells.js';
import { MISSING_CODES } from './data.js';

// ---- Reading columns ----

function isMissingCode(cell) {
  const { words, numbers } = MISSING_CODES;
  if (typeof cell !== 'string') return numbers.includes(cell);
  return (
    words.includes(cell.trim()) || (numbers.length > 0 && numbers.includes(readNumber(cell.trim(), '.')))
  );
}

/** Numbers or dates. A column has one notation, so all of its cells are surveyed before any is read. */
function valueReader({ name, type, log }) {
  const [parse, both] = type === 'date' ? [readDate, ['month', 'day']] : [readNumber, ['.', ',']];
  let [notations, ambiguous, hasMark, notPositive] = [both, null, false, 0];

  /** NaN if missing, and null if unreadable. */
  function valueOf(cell, notation) {
    if (cell === null || isMissingCode(cell)) return NaN;
    if (typeof cell !== 'string') return type === 'number' && Number.isFinite(+cell) ? +cell : null;
    const text = cell.trim();
    return MISSING_AMONG_NUMBERS.has(text.toLowerCase()) ? NaN : parse(text, notation);
  }

  /** Where both notations read every cell, the rest of the file decides. Returns warnings. */
  function chooseNotation(decimalMark, semicolons) {
    if (notations.length === 1 || !ambiguous) return [];
    if (type === 'date') notations = [semicolons || decimalMark === ',' || !hasMark ? 'day' : 'month'];
    else {
      notations = [decimalMark ?? (semicolons && hasMark ? ',' : '.')];
      if ((notations[0] === ',') === hasMark && (decimalMark || !semicolons)) return [];
    }
    const way = type === 'date' ? `the ${notations[0]} first` : `"${notations[0]}" as the decimal mark`;
    return [`Column ${quote(name)}: ${quote(ambiguous)} can be read in two ways, and was read with ${way}.`];
  }

  return {
    survey(cell, place) {
      const values = notations.map((notation) => valueOf(cell, notation));
      if (values.every((value) => value === null)) {
        const isMixed = both.some((notation) => valueOf(cell, notation) !== null);
        const fault = isMixed ? 'is not written like the cells above it' : `is not a ${type}`;
        throw new Error(`${place}: ${quote(cell)} in column ${quote(name)} ${fault}.`);
      }
      if (log && values.some((value) => value !== null && value <= 0)) notPositive++;
      if (values.includes(null)) notations = notations.filter((_, at) => values[at] !== null);
      else if (Math.abs(values[0] - values.at(-1)) > 0) {
        ambiguous ??= cell;
        hasMark ||= cell.includes(type === 'date' ? '/' : ',');
      }
    },

    /** Returns warnings. */
    settle(decimalMark = null, semicolons = false) {
      const warnings = chooseNotation(decimalMark, semicolons);
      if (notPositive === 0) return warnings;
      return [
        ...warnings,
        `Column ${quote(name)} has a value of 0 or less, which has no logarithm and counts as missing, ` +
          `in ${counted(notPositive, 'row')}.`,
      ];
    },

    read: (cell) => valueOf(cell, notations[0]),
  };
}

/** A category, as its place among the levels; -1 if it was not seen in training. */
function levelReader({ name, levels }) {
  const places = new Map(levels.map((level, place) => [level, place]));
  const named = [...places].filter(([level]) => level !== null);
  const isBoolean = (text) => /^(?:true|false|yes|no)$/i.test(text);
  const keyOf = (text) => (isBoolean(text) ? text.toLowerCase() : text.replaceAll('\r\n', '\n').normalize());
  const byKey = new Map(named.map(([level, place]) => [keyOf(level), place]));
  const byNumber = new Map(named.map(([level, place]) => [readNumber(level, '.'), place]).reverse());
  const unseen = new Set();
  let unseenRows = 0;

  function find(cell) {
    if (cell === null || places.has(cell)) return places.get(cell);
    if (isMissingCode(cell)) return places.get(null);
    if (typeof cell === 'number') return places.get(String(cell)) ?? byNumber.get(cell);
    if (typeof cell === 'boolean') {
      const words = cell ? /^(?:true|yes|t|y|1)$/i : /^(?:false|no|f|n|0)$/i;
      return named.find(([level]) => words.test(level))?.[1];
    }
    const text = cell.trim();
    return places.get(text) ?? (MISSING.has(text) ? places.get(null) : byKey.get(keyOf(text)));
  }

  return {
    survey(cell) {
      if (find(cell) !== undefined) return;
      unseenRows++;
      if (unseen.size < 5) unseen.add(quote(MISSING.has(String(cell ?? '').trim()) ? '(missing)' : cell));
    },

    settle() {
      if (unseenRows === 0) return [];
      return [
        `Column ${quote(name)} has a level not seen in training in ${counted(unseenRows, 'row')}: ` +
          `${[...unseen].join(', ')}. It counts as none of the known levels.`,
      ];
    },

    read: (cell) => find(cell) ?? -1,
  };
}

/** Any cell is text. Its kernel judges it. */
const textReader = () => ({ survey() {}, settle: () => [], read() {} });

export const createReader = (column) =>
  (({ category: levelReader, text: textReader })[column.type] ?? valueReader)(column);

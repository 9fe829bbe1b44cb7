/** Readers of numbers. Each takes a trimmed cell and gives NaN unless all of it is a finite number. */
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const [ZERO, MINUS] = [48, 45];

/** A sign, a currency or percent sign on either side, and accountants' (5) or 5- for a negative. */
const DRESSED =
  /^(\(?)([-+]?)(?:(?:US|R|A|C)?\p{Sc}\s?)?([-+]?)([\d.,](?:.*[\d.])?)\s?(?:%|\p{Sc})?(\)?)(-?)$/u;

export const hasUnitSign = (cell: string): boolean => /[%\p{Sc}]/u.test(cell);

/** `007` or `08123`: digits whose leading zero would be lost in a number. */
export const isZeroPadded = (cell: string): boolean =>
  cell.charCodeAt(0) === ZERO && cell.length > 1 && cell.charCodeAt(1) >= ZERO && /^\d+$/.test(cell);

/** Up to 15 digits are exact in a double, as is the power of ten, so one division rounds correctly. */
function readShortDecimal(cell: string, mark: number): number {
  const negative = cell.charCodeAt(0) === MINUS;
  let digits = 0;
  let whole = 0;
  let markAfter = -1;
  for (let at = negative ? 1 : 0; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      whole = whole * 10 + (code - ZERO);
      digits++;
    } else if (code === mark && markAfter < 0) markAfter = digits;
    else return NaN;
  }
  if (digits === 0 || digits > 15 || markAfter === digits) return NaN;
  const value = markAfter < 0 ? whole : whole / POWERS_OF_TEN[digits - markAfter];
  return negative ? 0 - value : value;
}

/** Typeset minus signs, and the full-width digits of East Asian keyboards. */
const toAscii = (cell: string): string =>
  cell.replace(/[−–]/g, '-').replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));

const finite = (value: number): number => (Number.isFinite(value) ? value + 0 : NaN);

function numberReader(mark: '.' | ',', plain: RegExp, grouped: RegExp): (cell: string) => number {
  const markCode = mark.charCodeAt(0);
  const separators = mark === '.' ? /[,'’\s]/g : /[.'’\s]/g;
  const convert = (text: string): number => finite(Number(mark === '.' ? text : text.replace(',', '.')));
  return (cell) => {
    const short = cell.length > 17 ? NaN : readShortDecimal(cell, markCode);
    if (!Number.isNaN(short)) return short;
    if (plain.test(cell)) return convert(cell);
    const parts = cell.length > 60 ? null : DRESSED.exec(toAscii(cell));
    if (!parts) return NaN;
    const [, open, before, after, digits, close, trailing] = parts;
    const sign = open + before + after + trailing;
    if (sign.length > 1 || open.length !== close.length) return NaN;
    if (!plain.test(digits) && !grouped.test(digits)) return NaN;
    const value = convert(digits.replace(separators, ''));
    return sign === '' || sign === '+' ? value : 0 - value;
  };
}

/** 1234.5, 1,234.5, 1 234.5, 1'234.5 and India's 12,34,567.5. */
export const readPointNumber = numberReader(
  '.',
  /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/,
  /^(?:[1-9]\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
);

/** 1234,5, 1.234,5 and 1 234,5. */
export const readCommaNumber = numberReader(
  ',',
  /^[-+]?(?:\d+(?:,\d+)?|,\d+)(?:[eE][-+]?\d+)?$/,
  /^[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*(?:,\d+)?$/,
);

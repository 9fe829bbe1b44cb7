// ---- Reading cells as Mercer does ----

export const MISSING = new Set(['', 'NA', '#N/A', 'NaN', '?']);
export const MISSING_AMONG_NUMBERS = new Set([
  '',
  ...'? na n/a n.a. #n/a #na <na> nan -nan nat none null nil missing \\n - -- --- – — . ..'.split(' '),
  ...'#null! #div/0! #value! #num!'.split(' '),
]);

const DRESSED =
  /^(\(?)([-+]?)(?:(?:US|R|A|C)?\p{Sc}\s?)?([-+]?)([\d.,](?:.*[\d.])?)\s?(?:%|\p{Sc})?(\)?)(-?)$/u;
export const PLAIN = {
  '.': /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/,
  ',': /^[-+]?(?:\d+(?:,\d+)?|,\d+)(?:[eE][-+]?\d+)?$/,
};
const GROUPED = {
  '.': /^(?:[1-9]\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
  ',': /^[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*(?:,\d+)?$/,
};
const MONTHS = 'january february march april may june july august september october november december';
const TIME = /[T ](\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT|([-+])(\d\d):?(\d\d)?)?$/i;

export function quote(value) {
  const text = String(value).replace(/\p{Cc}/gu, ' ');
  return `"${text.length > 80 ? `${text.slice(0, 79)}…` : text}"`;
}

export const counted = (count, noun) => `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export const tidy = (name) =>
  name
    .trim()
    .replace(/\s*[\r\n]\s*/g, ' ')
    .normalize();

/** Null unless it is a finite number with that decimal mark, such as 1234.5, $1,234.50, 45% or (5). */
export function readNumber(cell, mark) {
  let [text, sign] = [cell, ''];
  if (!PLAIN[mark].test(text)) {
    const ascii = text.replace(/[−–]/g, '-').replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
    const parts = text.length <= 60 && DRESSED.exec(ascii);
    if (!parts) return null;
    const [, opening, before, after, digits, closing, trailing] = parts;
    sign = opening + before + after + trailing;
    if (sign.length > 1 || opening.length !== closing.length) return null;
    if (!PLAIN[mark].test(digits) && !GROUPED[mark].test(digits)) return null;
    text = digits.replace(mark === '.' ? /[,'’\s]/g : /[.'’\s]/g, '');
  }
  const value = Number(text.replace(',', '.'));
  if (!Number.isFinite(value)) return null;
  return sign === '' || sign === '+' ? value : -value;
}

function dateParts(text, order) {
  const month = (name) => MONTHS.split(' ').findIndex((full) => full.startsWith(name.toLowerCase())) + 1;
  const year = (digits) => +digits + (digits.length > 2 ? 0 : +digits < 69 ? 2000 : 1900);
  let found;
  if ((found = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/.exec(text))) return [found[1], found[3], found[4]];
  if ((found = /^((?:1[6-9]|2[01])\d\d)-(\d\d)$/.exec(text))) return [found[1], found[2], 1];
  if ((found = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=\/)\d\d|(?<=\d\d\.\d\d\.)\d\d)$/.exec(text))) {
    return [year(found[4]), ...(order === 'day' ? [found[3], found[1]] : [found[1], found[3]])];
  }
  if ((found = /^(\d\d?)\.?[- ]([a-z]{3,9})\.?[- ](\d{4}|\d\d)$/i.exec(text))) {
    return [year(found[3]), month(found[2]), found[1]];
  }
  found = /^([a-z]{3,9})\.? (?:(\d\d?),? )?(\d{4})$/i.exec(text);
  return found ? [found[3], month(found[1]), found[2] ?? 1] : [];
}

/** Days since 1970-01-01 UTC, or null. `order` says whether 03/04/2021 starts with the "day" or the "month". */
export function readDate(text, order) {
  const time = TIME.exec(text);
  const [year, month, day] = dateParts(time ? text.slice(0, time.index) : text, order).map(Number);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month - 1) return null;
  const [hour, minute, second, zoneHour, zoneMinute] = [1, 2, 3, 6, 7].map((at) => Number(time?.[at] ?? 0));
  const half = time?.[4]?.toLowerCase();
  if (hour > (half ? 12 : 24) || minute > 59 || second >= 61) return null;
  const hours = half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour;
  const zone = (zoneHour * 60 + zoneMinute) * (time?.[5] === '-' ? -1 : 1);
  return (date.getTime() + ((hours * 60 + minute - zone) * 60 + second) * 1000) / 86_400_000;
}

/** Dates as days since 1970-01-01 UTC. A time without a zone is taken as UTC, so it reads the same anywhere. */
const DAY_MS = 86_400_000;
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const TIME = /[T ](\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT|([-+])(\d\d):?(\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_MONTH = /^((?:1[6-9]|2[01])\d\d)-(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=\/)\d\d|(?<=\d\d\.\d\d\.)\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)\.?[- ]([a-z]{3,9})\.?[- ](\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.? (?:(\d\d?),? )?(\d{4})$/i;

type Parts = [year: number, month: number, day: number];

const monthNumber = (name: string): number => MONTHS.findIndex((m) => m.startsWith(name.toLowerCase())) + 1;

/** Two digits are 1969 to 2068, as in POSIX. */
const fullYear = (year: string): number => (year.length > 2 ? +year : +year + (+year < 69 ? 2000 : 1900));

function dateParts(text: string, dayFirst: boolean): Parts | null {
  let match: RegExpExecArray | null;
  if ((match = YEAR_FIRST.exec(text))) return [+match[1], +match[3], +match[4]];
  if ((match = YEAR_MONTH.exec(text))) return [+match[1], +match[2], 1];
  if ((match = YEAR_LAST.exec(text))) {
    return [fullYear(match[4]), +match[dayFirst ? 3 : 1], +match[dayFirst ? 1 : 3]];
  }
  if ((match = DAY_THEN_NAME.exec(text))) return [fullYear(match[3]), monthNumber(match[2]), +match[1]];
  if ((match = NAME_THEN_DAY.exec(text))) return [+match[3], monthNumber(match[1]), +(match[2] ?? 1)];
  return null;
}

function timeInMs(match: RegExpExecArray): number {
  const [, hour, minute, second = '0', half, sign, zoneHour = '0', zoneMinute = '0'] = match;
  if (+hour > (half ? 12 : 24) || +minute > 59 || +second >= 61) return NaN;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : +hour;
  const zone = (sign === '-' ? -1 : 1) * (+zoneHour * 60 + +zoneMinute);
  return ((hours * 60 + +minute - zone) * 60 + +second) * 1000;
}

/** NaN unless the trimmed cell is a date that exists. `dayFirst` settles only the likes of 03/04/2021. */
export function readDate(cell: string, dayFirst: boolean): number {
  if (cell.length < 6 || cell.length > 50) return NaN;
  const time = cell.includes(':') ? TIME.exec(cell) : null;
  const parts = dateParts(time ? cell.slice(0, time.index) : cell, dayFirst);
  if (!parts) return NaN;
  const [year, month, day] = parts;
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month - 1) return NaN;
  return (date.getTime() + (time ? timeInMs(time) : 0)) / DAY_MS;
}

/** ISO 8601, with the time only if there is one. */
export function formatDate(days: number): string {
  const iso = new Date(Math.round(days * DAY_MS)).toISOString();
  return iso.replace(/(?:T00:00:00)?\.000Z$|Z$/, '').replace('T', ' ');
}

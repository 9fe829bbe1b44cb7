/** Missing in every column, unless the user chooses other words. The tests below take a trimmed cell. */
export const MISSING_WORDS = ['NA', '#N/A', 'NaN', '?'];
const EVERYWHERE = new Set(['', ...MISSING_WORDS]);

/** These can be levels ("None" as a degree of pain), so they are missing only among numbers and dates. */
const AMONG_NUMBERS = new Set([
  ...[
    'na',
    'n/a',
    'n.a.',
    '#n/a',
    '#na',
    '<na>',
    'nan',
    '-nan',
    'nat',
    'none',
    'null',
    'nil',
    'missing',
    '\\n',
  ],
  ...['-', '--', '---', '–', '—', '.', '..', '#null!', '#div/0!', '#value!', '#num!'],
]);

export const isMissingEverywhere = (cell: string): boolean => EVERYWHERE.has(cell);

export const isMissingInNumbers = (cell: string): boolean =>
  EVERYWHERE.has(cell) || (cell.length < 8 && AMONG_NUMBERS.has(cell.toLowerCase()));

/** The `.0` of `-999.0`. Three zeros could be thousands. */
const ZERO_DECIMALS = /(?<=\d)[.,](?:00?|0{4,})$/;

export interface MissingRule {
  /** Trims a cell, and empties it if it is one of the chosen words. */
  clean: (cell: string) => string;
  /** Whether a cleaned cell is missing among levels. */
  isMissing: (text: string) => boolean;
}

export function missingRule(chosen?: string[]): MissingRule {
  if (!chosen) return { clean: (cell) => cell.trim(), isMissing: isMissingEverywhere };
  const keyOf = (cell: string): string => cell.trim().replace(ZERO_DECIMALS, '');
  const words = new Set(chosen.map(keyOf));
  return { clean: (cell) => (words.has(keyOf(cell)) ? '' : cell.trim()), isMissing: (text) => text === '' };
}
